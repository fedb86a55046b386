package rgame.core.render;

/** Splits a polygon into triangles by clipping ears. Only a dent can spoil an ear, so a convex one takes linear time. */
final class Triangulator {
    private int[] corners = {};
    private int[] next = {};
    private int[] dents = {};
    private int dentCount;

    /** Twice the area, positive if the points run clockwise on screen. */
    static double doubleArea(double[] xy, int count) {
        double sum = 0;
        for (int i = 2; i < count; i++) {
            sum += turn(xy, 0, i - 1, i);
        }
        return sum;
    }

    /** The indices of the last split's triangles, three for each. */
    int[] corners() {
        return corners;
    }

    /** Returns the number of triangles. A polygon that crosses itself gets some, but not the right ones. */
    int split(double[] xy, int count) {
        if (next.length < count) {
            next = new int[2 * count];
            dents = new int[2 * count];
            corners = new int[6 * count];
        }
        double winding = Math.signum(doubleArea(xy, count));
        dentCount = 0;
        for (int i = 0; i < count; i++) {
            next[i] = (i + 1) % count;
            if (turn(xy, (i + count - 1) % count, i, next[i]) * winding < 0) {
                dents[dentCount++] = i;
            }
        }
        int triangles = 0;
        for (int a = 0, left = count, misses = 0; left > 2 && misses < left; ) {
            int b = next[a];
            int c = next[b];
            if (isEar(xy, a, b, c, winding)) {
                corners[3 * triangles] = a;
                corners[3 * triangles + 1] = b;
                corners[3 * triangles + 2] = c;
                triangles++;
                next[a] = c;
                next[b] = -1;
                left--;
                misses = 0;
                // Moving on keeps the triangles fat, where staying would make a fan of slivers.
                a = c;
            } else {
                misses++;
                a = b;
            }
        }
        return triangles;
    }

    private boolean isEar(double[] xy, int a, int b, int c, double winding) {
        if (turn(xy, a, b, c) * winding < 0) {
            return false;
        }
        for (int i = 0; i < dentCount; i++) {
            int p = dents[i];
            if (next[p] >= 0
                    && p != a
                    && p != b
                    && p != c
                    && turn(xy, a, b, p) * winding >= 0
                    && turn(xy, b, c, p) * winding >= 0
                    && turn(xy, c, a, p) * winding >= 0) {
                return false;
            }
        }
        return true;
    }

    private static double turn(double[] xy, int a, int b, int c) {
        return (xy[2 * b] - xy[2 * a]) * (xy[2 * c + 1] - xy[2 * a + 1])
                - (xy[2 * b + 1] - xy[2 * a + 1]) * (xy[2 * c] - xy[2 * a]);
    }
}
