package rgame.scene.time;

/** The rules for spans of game time, for components that count it. */
public final class Seconds {
    /** What to allow when comparing summed time, so that thirty ticks of 1/60 make half a second. */
    public static final double SLACK = 1e-9;

    /** The shortest span that may repeat. One near {@link #SLACK} would repeat for ever within a tick. */
    public static final double SHORTEST_PERIOD = 1e-6;

    private Seconds() {}

    /** Returns a span that repeats, and so must be finite and at least {@link #SHORTEST_PERIOD}. */
    public static double period(String what, double seconds) {
        if (positive(what, seconds) < SHORTEST_PERIOD) {
            throw new IllegalArgumentException(what + " must be at least a microsecond, not " + seconds + " seconds");
        }
        return seconds;
    }

    /** Returns a span that must be finite and above 0. {@code what} names it in the error. */
    public static double positive(String what, double seconds) {
        if (!(seconds > 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException(what + " must be a number of seconds above 0, not " + seconds);
        }
        return seconds;
    }

    /** Returns a span that must be finite and not negative. {@code what} names it in the error. */
    public static double nonNegative(String what, double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException(what + " must be 0 or more seconds, not " + seconds);
        }
        return seconds;
    }
}
