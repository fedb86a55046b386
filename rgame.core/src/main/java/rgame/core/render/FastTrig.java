package rgame.core.render;

import rgame.api.math.Trig;

/** Sine and cosine for drawing: a small table and a correction, with no branches. */
final class FastTrig {
    private static final int STEPS = 1024;
    private static final double STEP = Math.TAU / STEPS;
    /** Adding this leaves the nearest whole number in the low bits of a double. */
    private static final double ROUNDER = 0x1.8p52;

    // Sine and cosine of each step, in pairs.
    private static final double[] EXACT = new double[2 * STEPS];
    private static final float[] TABLE = new float[2 * STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            EXACT[2 * i] = Trig.sin(i * STEP);
            EXACT[2 * i + 1] = Trig.cos(i * STEP);
            TABLE[2 * i] = (float) EXACT[2 * i];
            TABLE[2 * i + 1] = (float) EXACT[2 * i + 1];
        }
    }

    private FastTrig() {}

    // Once both are inlined, the JIT shares all the work that they have in common.

    /** Good to five millionths, which is enough for one sprite. */
    static float sin(double angle) {
        int at = index(angle);
        return TABLE[at] + TABLE[at + 1] * ((float) stepsPast(angle) * (float) STEP);
    }

    static float cos(double angle) {
        int at = index(angle);
        return TABLE[at + 1] - TABLE[at] * ((float) stepsPast(angle) * (float) STEP);
    }

    /** Turns a transform to within 1e-11, so that the far side of a whole world still lands where the game says. */
    static void rotate(Affine transform, double angle) {
        int at = index(angle);
        double rest = stepsPast(angle) * STEP;
        double sinRest = rest - rest * rest * (rest * (1.0 / 6));
        double cosRest = 1 - rest * rest * 0.5;
        double sin = EXACT[at];
        double cos = EXACT[at + 1];
        transform.rotate(cos * cosRest - sin * sinRest, sin * cosRest + cos * sinRest);
    }

    private static int index(double angle) {
        return 2 * ((int) Double.doubleToRawLongBits(angle * (1 / STEP) + ROUNDER) & (STEPS - 1));
    }

    /** How far the angle is past its nearest step, in steps. */
    private static double stepsPast(double angle) {
        double steps = angle * (1 / STEP);
        return steps - (steps + ROUNDER - ROUNDER);
    }
}
