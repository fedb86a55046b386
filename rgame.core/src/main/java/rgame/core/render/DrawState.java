package rgame.core.render;

/** One level of the renderer's stack. It holds no references, so copying it costs the collector nothing. */
final class DrawState extends Affine {
    /** At least the most that the transform stretches any length. */
    double stretch;

    /** Whether the transform may do more than translate. */
    boolean deformed;

    double opacity;
    /** Blend, z, hiding views and scope: see {@link BatchKey}. */
    long key;
    /** The index of the stream being written. */
    int stream;
    /** The views being drawn for: from the first up to, but not including, the end. */
    int firstView;

    int endView;
    /** The depth that {@code pop} may not go below. */
    int fence;

    void reset() {
        setIdentity();
        stretch = opacity = 1;
        deformed = false;
        key = 0;
        stream = firstView = fence = 0;
        endView = 1;
    }

    void turn(double angle) {
        if (angle == 0) {
            return;
        }
        FastTrig.rotate(this, angle);
        deformed = true;
    }

    void stretch(double x, double y) {
        scale(x, y);
        stretch *= Math.max(Math.abs(x), Math.abs(y));
        deformed |= x != 1 || y != 1;
    }

    void copyFrom(DrawState other) {
        set(other);
        stretch = other.stretch;
        deformed = other.deformed;
        opacity = other.opacity;
        key = other.key;
        stream = other.stream;
        firstView = other.firstView;
        endView = other.endView;
        fence = other.fence;
    }
}
