package rgame.api.turn;

/** Whose code is running. An emit sets it round each listener, which a plain field makes almost free. */
public class Turn {
    /** The id of the node whose hook or listener is running. */
    public int current;

    /** A turn that starts with 0. */
    public Turn() {}
}
