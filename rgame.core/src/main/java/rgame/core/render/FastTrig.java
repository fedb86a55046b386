package rgame.core.render;

import rgame.api.math.Trig;

/** Sine and cosine for drawing: a small table and one correction, good to a ten-millionth, with no branches. */
final class FastTrig {
    private static final int STEPS = 512;
    private static final double STEP = Math.TAU / STEPS;
    /** Adding this leaves the nearest whole number in the low bits of a double. */
    private static final double ROUNDER = 0x1.8p52;

    /** Sine and cosine of each step, in pairs. */
    private static final double[] TABLE = new double[2 * STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            TABLE[2 * i] = Trig.sin(i * STEP);
            TABLE[2 * i + 1] = Trig.cos(i * STEP);
        }
    }

    private FastTrig() {}

    // Once both are inlined, the JIT shares all the work that they have in common.

    static double sin(double angle) {
        int at = index(angle);
        double rest = rest(angle);
        return TABLE[at] * (1 - 0.5 * rest * rest) + TABLE[at + 1] * rest;
    }

    static double cos(double angle) {
        int at = index(angle);
        double rest = rest(angle);
        return TABLE[at + 1] * (1 - 0.5 * rest * rest) - TABLE[at] * rest;
    }

    private static int index(double angle) {
        return 2 * ((int) Double.doubleToRawLongBits(angle * (1 / STEP) + ROUNDER) & (STEPS - 1));
    }

    private static double rest(double angle) {
        return angle - (angle * (1 / STEP) + ROUNDER - ROUNDER) * STEP;
    }
}
