package rgame.scene.motion;

import java.util.Arrays;

/** An immutable line through two or more points, open or closed. A {@link PathFollow} walks one. */
public final class Polyline {
    /** The points as x, y pairs. A closed line repeats its first point at the end. */
    final double[] points;

    private final boolean closed;
    private final double length;

    private Polyline(double[] given, boolean closed) {
        if (given.length < 4 || given.length % 2 != 0 || !Arrays.stream(given).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("A polyline needs at least two points, as finite x, y pairs, but got "
                    + Arrays.toString(given) + ".");
        }
        this.closed = closed;
        points = Arrays.copyOf(given, given.length + (closed ? 2 : 0));
        if (closed) System.arraycopy(given, 0, points, given.length, 2);
        length = length(points, points.length / 2);
    }

    /** An open line through x, y, x, y and so on. */
    public static Polyline of(double... points) {
        return new Polyline(points, false);
    }

    /** A line through x, y, x, y and so on, and back to the first point. */
    public static Polyline closed(double... points) {
        return new Polyline(points, true);
    }

    /** Whether a last segment leads back to the first point. */
    public boolean isClosed() {
        return closed;
    }

    /** The number of points. */
    public int count() {
        return points.length / 2 - (closed ? 1 : 0);
    }

    /** The x of a point. */
    public double x(int point) {
        return points[2 * point];
    }

    /** The y of a point. */
    public double y(int point) {
        return points[2 * point + 1];
    }

    /** The number of segments: one for each point if closed, else one fewer. */
    public int segments() {
        return points.length / 2 - 1;
    }

    /** The length of the segment that starts at a point. */
    public double segmentLength(int segment) {
        return segmentLength(points, segment);
    }

    /** The length of all segments together. */
    public double length() {
        return length;
    }

    /** The distance from a position to the nearest place on the line. */
    public double distanceTo(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < segments(); i++) {
            double dx = x(i + 1) - x(i);
            double dy = y(i + 1) - y(i);
            double squared = dx * dx + dy * dy;
            double along = squared == 0 ? 0 : Math.clamp(((x - x(i)) * dx + (y - y(i)) * dy) / squared, 0, 1);
            least = Math.min(least, norm(x(i) + dx * along - x, y(i) + dy * along - y));
        }
        return least;
    }

    static double length(double[] points, int count) {
        double sum = 0;
        for (int i = 0; i + 1 < count; i++) sum += segmentLength(points, i);
        return sum;
    }

    static double segmentLength(double[] points, int segment) {
        return norm(points[2 * segment + 2] - points[2 * segment], points[2 * segment + 3] - points[2 * segment + 1]);
    }

    /** The length of a vector. Square roots are exactly rounded, so it is the same on every machine. */
    static double norm(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    @Override
    public String toString() {
        return (closed ? "closed " : "") + Arrays.toString(Arrays.copyOf(points, 2 * count()));
    }
}
