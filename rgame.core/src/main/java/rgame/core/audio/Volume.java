package rgame.core.audio;

/** A volume, under the one rule that they all share. */
final class Volume {
    private double value = 1;

    /** Clamps a number that a game passed. Sliders and easings overshoot, so only NaN is refused. */
    static double clamp(String name, double value, double min, double max) {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("The " + name + " is NaN");
        }
        return Math.clamp(value, min, max);
    }

    double get() {
        return value;
    }

    void set(double volume) {
        value = clamp("volume", volume, 0, Float.MAX_VALUE);
    }
}
