package rgame.scene.time;

import rgame.api.math.Trig;

/** Bends even progress into motion that speeds up, slows down or overshoots. Any function of 0 to 1 will do. */
@FunctionalInterface
public interface Ease {
    /** Even speed. */
    Ease LINEAR = t -> t;

    /** Speeds up with the square of time. */
    Ease IN = t -> t * t;

    /** Slows down to a stop. */
    Ease OUT = t -> t * (2 - t);

    /** Speeds up, then slows down. */
    Ease IN_OUT = t -> t * t * (3 - 2 * t);

    /** Goes there and comes back, like a thrown ball. */
    Ease ARC = t -> 4 * t * (1 - t);

    /** Speeds up with the cube of time. */
    Ease IN_CUBIC = t -> t * t * t;

    /** {@link #IN_CUBIC}, at the end instead of the start. */
    Ease OUT_CUBIC = IN_CUBIC.reversed();

    /** {@link #IN_CUBIC}, at both ends. */
    Ease IN_OUT_CUBIC = IN_CUBIC.atBothEnds();

    /** Speeds up with the fifth power of time. */
    Ease IN_QUINT = t -> t * t * t * t * t;

    /** {@link #IN_QUINT}, at the end instead of the start. */
    Ease OUT_QUINT = IN_QUINT.reversed();

    /** {@link #IN_QUINT}, at both ends. */
    Ease IN_OUT_QUINT = IN_QUINT.atBothEnds();

    /** Speeds up gently, along a quarter of a sine wave. */
    Ease IN_SINE = t -> 1 - Trig.cos(t * Math.PI / 2);

    /** {@link #IN_SINE}, at the end instead of the start. */
    Ease OUT_SINE = IN_SINE.reversed();

    /** {@link #IN_SINE}, at both ends. */
    Ease IN_OUT_SINE = IN_SINE.atBothEnds();

    /** Hardly moves, then rushes. */
    Ease IN_EXPO = t -> StrictMath.expm1(7 * t) / StrictMath.expm1(7);

    /** {@link #IN_EXPO}, at the end instead of the start. */
    Ease OUT_EXPO = IN_EXPO.reversed();

    /** {@link #IN_EXPO}, at both ends. */
    Ease IN_OUT_EXPO = IN_EXPO.atBothEnds();

    /** Speeds up along a quarter circle. */
    Ease IN_CIRC = t -> 1 - Math.sqrt(1 - t * t);

    /** {@link #IN_CIRC}, at the end instead of the start. */
    Ease OUT_CIRC = IN_CIRC.reversed();

    /** {@link #IN_CIRC}, at both ends. */
    Ease IN_OUT_CIRC = IN_CIRC.atBothEnds();

    /** Draws back by a tenth before it goes. */
    Ease IN_BACK = t -> t * t * (2.70158 * t - 1.70158);

    /** {@link #IN_BACK}, at the end instead of the start. */
    Ease OUT_BACK = IN_BACK.reversed();

    /** {@link #IN_BACK}, at both ends. */
    Ease IN_OUT_BACK = IN_BACK.atBothEnds();

    /** Swings ever wider, like a spring, before it goes. */
    Ease IN_ELASTIC = t -> IN_EXPO.at(t) * Trig.cos((1 - t) * 6.5 * Math.PI);

    /** {@link #IN_ELASTIC}, at the end instead of the start. */
    Ease OUT_ELASTIC = IN_ELASTIC.reversed();

    /** {@link #IN_ELASTIC}, at both ends. */
    Ease IN_OUT_ELASTIC = IN_ELASTIC.atBothEnds();

    /** Bounces ever higher before it goes. */
    Ease IN_BOUNCE = t -> 1 - bounce(1 - t);

    /** {@link #IN_BOUNCE}, at the end instead of the start. */
    Ease OUT_BOUNCE = IN_BOUNCE.reversed();

    /** {@link #IN_BOUNCE}, at both ends. */
    Ease IN_OUT_BOUNCE = IN_BOUNCE.atBothEnds();

    /** How far along the value is, when {@code progress} (0 to 1) of the time has passed. */
    double at(double progress);

    /** The value between two others at this progress. An ease that ends on 1 gives exactly {@code to}. */
    default double between(double from, double to, double progress) {
        double amount = at(progress);
        return Math.abs(amount - 1) < 1e-12 ? to : from + (to - from) * amount;
    }

    /** This ease, doing at the end what it does at the start. */
    default Ease reversed() {
        return t -> 1 - at(1 - t);
    }

    /** This ease for the first half of the way, and its reverse for the second. */
    default Ease atBothEnds() {
        return t -> t < 0.5 ? at(2 * t) / 2 : 1 - at(2 - 2 * t) / 2;
    }

    /** A fall and three bounces, each lasting half as long as the one before. */
    private static double bounce(double progress) {
        double time = progress * 2.75;
        if (time < 1) return time * time;
        double half = time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
        double fromPeak = time - (3 - 3 * half);
        return 1 - half * half + fromPeak * fromPeak;
    }
}
