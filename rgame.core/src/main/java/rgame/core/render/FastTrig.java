package rgame.core.render;

import rgame.api.math.Trig;

/** Sine and cosine for drawing: a small table and one correction, good to five millionths, with no branches. */
final class FastTrig {
    private static final int STEPS = 1024;
    private static final double STEP = Math.TAU / STEPS;
    /** Adding this leaves the nearest whole number in the low bits of a double. */
    private static final double ROUNDER = 0x1.8p52;

    /** Sine and cosine of each step, in pairs. */
    private static final float[] TABLE = new float[2 * STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            TABLE[2 * i] = (float) Trig.sin(i * STEP);
            TABLE[2 * i + 1] = (float) Trig.cos(i * STEP);
        }
    }

    private FastTrig() {}

    // Once both are inlined, the JIT shares all the work that they have in common.

    static float sin(double angle) {
        int at = index(angle);
        return TABLE[at] + TABLE[at + 1] * rest(angle);
    }

    static float cos(double angle) {
        int at = index(angle);
        return TABLE[at + 1] - TABLE[at] * rest(angle);
    }

    private static int index(double angle) {
        return 2 * ((int) Double.doubleToRawLongBits(angle * (1 / STEP) + ROUNDER) & (STEPS - 1));
    }

    /** How far the angle is past its nearest step. */
    private static float rest(double angle) {
        double steps = angle * (1 / STEP);
        return (float) (steps - (steps + ROUNDER - ROUNDER)) * (float) STEP;
    }
}
