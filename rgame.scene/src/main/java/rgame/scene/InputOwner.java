package rgame.scene;

import rgame.api.input.Actions;

/** Whoever a node takes its input from. */
public abstract sealed class InputOwner permits Player {
    InputOwner() {}

    /** This tick's actions, with the edges only of presses that began after a tick. */
    abstract Actions actionsSince(int tick);
}
