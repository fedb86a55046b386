package rgame.scene.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One closed piece of a {@link CellShape}. Its corners are fractions of the cell, from (0, 0) at the top left to (1, 1),
 * and run clockwise on screen.
 */
public final class Outline {
    private final double[] points;
    private final boolean oneWay;

    Outline(double[] points, boolean oneWay) {
        this.points = points;
        this.oneWay = oneWay;
    }

    /** The number of corners. */
    public int corners() {
        return points.length / 2;
    }

    /** The x of a corner. */
    public double x(int corner) {
        return points[2 * corner];
    }

    /** The y of a corner. */
    public double y(int corner) {
        return points[2 * corner + 1];
    }

    /** Whether it stops only what comes down onto it. */
    public boolean isOneWay() {
        return oneWay;
    }

    Outline asOneWay() {
        return new Outline(points, true);
    }

    /** Twice the area, positive for corners that run clockwise on screen. */
    static double doubleArea(double[] points) {
        double sum = 0;
        for (int i = 0, last = points.length - 2; i < points.length; last = i, i += 2) {
            sum += points[last] * points[i + 1] - points[i] * points[last + 1];
        }
        return sum;
    }

    static double[] reversed(double[] points) {
        var out = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            out[i] = points[points.length - 2 - i];
            out[i + 1] = points[points.length - 1 - i];
        }
        return out;
    }

    /** The part of a polygon that lies in the cell. */
    static double[] clipped(double[] points) {
        return cut(cut(cut(cut(points, 0, 0, 1), 0, 1, -1), 1, 0, 1), 1, 1, -1);
    }

    /** Keeps what lies on one side of the line where coordinate {@code axis} equals {@code limit}. */
    private static double[] cut(double[] points, int axis, double limit, int side) {
        var out = new double[points.length * 2];
        int size = 0;
        int other = 1 - axis;
        for (int i = 0, last = points.length - 2; i < points.length; last = i, i += 2) {
            double from = (points[last + axis] - limit) * side;
            double to = (points[i + axis] - limit) * side;
            if (from * to < 0) {
                out[size + axis] = limit;
                out[size + other] =
                        points[last + other] + (points[i + other] - points[last + other]) * from / (from - to);
                size += 2;
            }
            if (to >= 0) {
                out[size++] = points[i];
                out[size++] = points[i + 1];
            }
        }
        return Arrays.copyOf(out, size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline that && oneWay == that.oneWay && Arrays.equals(points, that.points);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(points) * 2 + (oneWay ? 1 : 0);
    }

    @Override
    public String toString() {
        return (oneWay ? "one-way " : "") + Arrays.toString(points);
    }
}
