package rgame.api.graphics;

/** A mutable rectangle that a query fills in, so that asking allocates nothing. Keep one in a field. */
public final class Bounds {
    private double left;
    private double top;
    private double right;
    private double bottom;

    /** An empty rectangle at the origin. */
    public Bounds() {}

    /** Sets all four edges, and returns this. */
    public Bounds set(double left, double top, double right, double bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        return this;
    }

    /** The least x. */
    public double left() {
        return left;
    }

    /** The least y. */
    public double top() {
        return top;
    }

    /** The greatest x. */
    public double right() {
        return right;
    }

    /** The greatest y. */
    public double bottom() {
        return bottom;
    }

    /** The distance from left to right. */
    public double width() {
        return right - left;
    }

    /** The distance from top to bottom. */
    public double height() {
        return bottom - top;
    }

    @Override
    public String toString() {
        return "(" + left + ", " + top + ") to (" + right + ", " + bottom + ")";
    }
}
