package rgame.scene.motion;

/** The axes on which something stopped a mover. */
public enum BlockedAxis {
    /** Left or right. */
    X,
    /** Up or down. */
    Y,
    /** Both in one tick, as in a corner. */
    BOTH
}
