package rgame.scene.mapping;

/** One axis action of one input owner, in this tick. */
final class AxisState {
    double value;

    /** Takes the value if it is the larger deflection. */
    void offer(double other) {
        if (Math.abs(other) > Math.abs(value)) value = other;
    }
}
