package rgame.launcher.debug;

/** What the last tick and frame took. One object is filled in again and again. */
public final class FrameFigures {
    /** How long the last tick took. */
    public long tickNanos;

    /** How long the last frame took to build and submit. */
    public long drawNanos;

    /** The time between the starts of the last two frames; 0 before the second. */
    public long frameNanos;

    /** The last frame's counts. */
    public int nodes, quads, drawCalls;
}
