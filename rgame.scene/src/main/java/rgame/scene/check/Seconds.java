package rgame.scene.check;

/** The rules for spans of game time, for whatever counts it. */
public final class Seconds {
    /** What to allow when comparing summed time, so that thirty ticks of 1/60 make half a second. */
    public static final double SLACK = 1e-9;

    /** The shortest span that may repeat. One near {@link #SLACK} would repeat for ever within a tick. */
    public static final double SHORTEST_PERIOD = 1e-6;

    private Seconds() {}

    /** Returns a span that repeats, and so must be finite and at least {@link #SHORTEST_PERIOD}. */
    public static double period(Object owner, String what, double seconds) {
        if (Amounts.positive(owner, what, seconds) >= SHORTEST_PERIOD) return seconds;
        throw Amounts.refusal(owner, what, seconds, "at least a microsecond");
    }
}
