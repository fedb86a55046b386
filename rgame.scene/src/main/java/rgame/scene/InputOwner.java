package rgame.scene;

import rgame.api.input.Actions;

/** Whoever a node takes its input from: one {@link Player}, or {@link Players#everyone}. */
public abstract sealed class InputOwner permits Player, Everyone {
    InputOwner() {}

    /** This tick's actions, with the edges only of presses that began after a tick. */
    abstract Actions actionsSince(int tick);
}
