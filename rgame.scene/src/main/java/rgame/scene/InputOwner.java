package rgame.scene;

import rgame.api.input.Actions;

/** Whoever a node takes its input from: one {@link Player}, {@link Players#everyone} or {@link Players#nobody}. */
public abstract sealed class InputOwner permits Player, Everyone, Nobody {
    InputOwner() {}

    /** This tick's actions, with the edges only of presses that began after a tick. */
    abstract Actions actionsSince(int tick);
}
