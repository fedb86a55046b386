package rgame.api.math;

/**
 * Sine and cosine for game state. Like {@link StrictMath} they give the same bits on every machine, which replays need;
 * unlike it, they never allocate. Below a million radians they are within 1e-15 of the true value.
 */
public final class Trig {
    // A quarter turn in three parts. The first two have so few bits that their multiples are exact.
    private static final double QUARTER_HIGH = (float) (Math.PI / 2);
    private static final double QUARTER_MIDDLE = Math.PI / 2 - QUARTER_HIGH;
    private static final double QUARTER_LOW = 6.123233995736766e-17;

    private Trig() {}

    /** The sine of an angle in radians. */
    public static double sin(double angle) {
        return turned(angle, 0);
    }

    /** The cosine of an angle in radians. */
    public static double cos(double angle) {
        return turned(angle, 1);
    }

    private static double turned(double angle, int extraQuarters) {
        double reduced = Math.abs(angle) < 1e8 ? angle : angle % Math.TAU;
        double quarters = Math.rint(reduced * (2 / Math.PI));
        double rest = reduced - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
        int quadrant = (int) quarters + extraQuarters;
        double value = (quadrant & 1) == 0 ? sineSeries(rest) : cosineSeries(rest);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double sineSeries(double x) {
        double square = x * x;
        double sum = -1.0 / 1_307_674_368_000L;
        sum = sum * square + 1.0 / 6_227_020_800L;
        sum = sum * square - 1.0 / 39_916_800;
        sum = sum * square + 1.0 / 362_880;
        sum = sum * square - 1.0 / 5040;
        sum = sum * square + 1.0 / 120;
        sum = sum * square - 1.0 / 6;
        return x + x * square * sum;
    }

    private static double cosineSeries(double x) {
        double square = x * x;
        double sum = 1.0 / 20_922_789_888_000L;
        sum = sum * square - 1.0 / 87_178_291_200L;
        sum = sum * square + 1.0 / 479_001_600;
        sum = sum * square - 1.0 / 3_628_800;
        sum = sum * square + 1.0 / 40_320;
        sum = sum * square - 1.0 / 720;
        sum = sum * square + 1.0 / 24;
        sum = sum * square - 0.5;
        return 1 + square * sum;
    }
}
