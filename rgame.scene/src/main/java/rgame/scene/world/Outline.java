package rgame.scene.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One closed piece of a {@link CellShape}. Its corners are fractions of the cell, from (0, 0) at the top left to (1, 1),
 * and run clockwise on screen.
 */
public final class Outline {
    static final Outline SQUARE = new Outline(new double[] {0, 0, 1, 0, 1, 1, 0, 1}, false, false);

    private final double[] points;
    private final boolean oneWay;
    private final boolean seeThrough;
    private final int[] triangles;

    Outline(double[] points, boolean oneWay, boolean seeThrough) {
        this.points = points;
        this.seeThrough = seeThrough;
        this.oneWay = oneWay;
        triangles = triangulate();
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

    /** Whether it stops light: it is neither one-way nor see-through. */
    public boolean castsShadow() {
        return !oneWay && !seeThrough;
    }

    /** Whether it is solid and covers the whole cell. */
    boolean isFull() {
        return !oneWay && Arrays.equals(points, SQUARE.points);
    }

    /** Corners, in threes, of triangles that fill it. */
    int[] triangles() {
        return triangles;
    }

    /** Cuts off one convex corner after another, so that a concave outline is drawn as it blocks. */
    private int[] triangulate() {
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, corners()).boxed().toList());
        IntStream.Builder out = IntStream.builder();
        for (int at = 0, refused = 0; left.size() > 2 && refused < left.size(); at %= left.size()) {
            int a = left.get((at + left.size() - 1) % left.size());
            int b = left.get(at);
            int c = left.get((at + 1) % left.size());
            if (turn(a, b, c) >= 0
                    && left.stream().noneMatch(p -> turn(a, b, p) > 0 && turn(b, c, p) > 0 && turn(c, a, p) >= 0)) {
                out.add(a).add(b).add(c);
                left.remove(/* index */ at);
                refused = 0;
            } else {
                at++;
                refused++;
            }
        }
        return out.build().toArray();
    }

    private double turn(int a, int b, int c) {
        return (x(b) - x(a)) * (y(c) - y(a)) - (y(b) - y(a)) * (x(c) - x(a));
    }

    Outline asOneWay() {
        return new Outline(points, true, seeThrough);
    }

    Outline asSeeThrough() {
        return new Outline(points, oneWay, true);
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
        return other instanceof Outline that
                && oneWay == that.oneWay
                && seeThrough == that.seeThrough
                && Arrays.equals(points, that.points);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(points) * 4 + (oneWay ? 1 : 0) + (seeThrough ? 2 : 0);
    }

    @Override
    public String toString() {
        return (oneWay ? "one-way " : "") + (seeThrough ? "see-through " : "") + Arrays.toString(points);
    }
}
