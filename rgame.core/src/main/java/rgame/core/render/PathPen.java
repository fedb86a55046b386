package rgame.core.render;

/**
 * Makes triangles of polylines and polygons. An edge is smooth because a band one pixel wide fades out across it, and
 * no two triangles overlap, so a see-through path is even.
 */
final class PathPen {
    /** A mitre may be at most twice as long as the line is thick. A sharper corner is bevelled. */
    private static final double LEAST_MITRE_COSINE = 0.5;

    private final ShapePen shapes;
    private final Triangulator triangulator = new Triangulator();

    /** The path with repeated points dropped. */
    private double[] points = {};

    private double[] inset = {};
    private int count;

    // A cut across the line: four points, of which the outer two are clear.
    private double[] lastCut = new double[8];
    private double[] cut = new double[8];
    private int lastColor;

    // What corner() works out: the directions into and out of a point, and the way to its offset edges' meeting point.
    private double inX;
    private double inY;
    private double outX;
    private double outY;
    private double mitreX;
    private double mitreY;

    PathPen(ShapePen shapes) {
        this.shapes = shapes;
    }

    /** Strokes a path. {@code pixel} is the size of a device pixel in local units. */
    void stroke(double[] xy, int pointCount, boolean closed, double thickness, int color, double pixel) {
        load(xy, pointCount, closed);
        if (count < 2 || !(thickness > 0)) {
            return;
        }
        // What is thinner than a pixel is drawn a pixel wide, and fainter.
        int solid = (color & ~255) | (int) Math.round((color & 255) * Math.min(1, thickness / pixel));
        double inner = Math.max(0, thickness - pixel) / 2;
        double outer = inner + pixel;
        for (int i = 0; i < (closed ? count + 1 : count); i++) {
            int at = i % count;
            double x = points[2 * at];
            double y = points[2 * at + 1];
            boolean sharp = corner(at, closed);
            if (!closed && (i == 0 || i == count - 1)) {
                double stepX = outX * pixel / 2;
                double stepY = outY * pixel / 2;
                cut(x - stepX, y - stepY, mitreX, mitreY, inner, outer, i == 0 ? color & ~255 : solid, i > 0);
                cut(x + stepX, y + stepY, mitreX, mitreY, inner, outer, i == 0 ? solid : color & ~255, true);
            } else if (sharp) {
                cut(x, y, -inY, inX, inner, outer, solid, i > 0);
                if (i < count) {
                    cut(x, y, -outY, outX, inner, outer, solid, true);
                }
            } else {
                cut(x, y, mitreX, mitreY, inner, outer, solid, i > 0);
            }
        }
    }

    /** Fills a polygon that does not cross itself. */
    void fill(double[] xy, int pointCount, int color, double pixel) {
        load(xy, pointCount, true);
        if (count < 3) {
            return;
        }
        double half = Math.signum(Triangulator.doubleArea(points, count)) * pixel / 2;
        int triangles = triangulator.split(points, count);
        for (int i = 0; i < count; i++) {
            corner(i, true);
            inset[2 * i] = points[2 * i] + mitreX * half;
            inset[2 * i + 1] = points[2 * i + 1] + mitreY * half;
            points[2 * (count + i)] = points[2 * i] - mitreX * half;
            points[2 * (count + i) + 1] = points[2 * i + 1] - mitreY * half;
        }
        for (int i = 0; i < 3 * triangles; i += 3) {
            int[] corners = triangulator.corners();
            triangle(inset, corners[i], color, inset, corners[i + 1], color, inset, corners[i + 2], color);
        }
        int clear = color & ~255;
        for (int i = 0; i < count; i++) {
            int next = (i + 1) % count;
            triangle(inset, i, color, inset, next, color, points, count + i, clear);
            triangle(inset, next, color, points, count + next, clear, points, count + i, clear);
        }
    }

    private void load(double[] xy, int pointCount, boolean closed) {
        if (pointCount < 0 || pointCount > xy.length / 2) {
            throw new IllegalArgumentException(xy.length + " numbers do not hold " + pointCount + " points");
        }
        if (inset.length < 2 * pointCount) {
            inset = new double[4 * pointCount];
            points = new double[2 * inset.length];
        }
        count = 0;
        for (int i = 0; i < 2 * pointCount; i += 2) {
            if (count == 0 || xy[i] != points[2 * count - 2] || xy[i + 1] != points[2 * count - 1]) {
                points[2 * count] = xy[i];
                points[2 * count + 1] = xy[i + 1];
                count++;
            }
        }
        if (closed && count > 1 && points[0] == points[2 * count - 2] && points[1] == points[2 * count - 1]) {
            count--;
        }
    }

    /** Works out the directions at a point, and returns whether it is too sharp for a whole mitre. */
    private boolean corner(int at, boolean closed) {
        direction(at == 0 ? (closed ? count - 1 : 0) : at - 1);
        inX = outX;
        inY = outY;
        direction(at == count - 1 && !closed ? at - 1 : at);
        double sumX = -(inY + outY) / 2;
        double sumY = (inX + outX) / 2;
        double cosine = Math.sqrt(sumX * sumX + sumY * sumY);
        double scale = cosine == 0 ? 0 : 1 / (cosine * Math.max(cosine, LEAST_MITRE_COSINE));
        mitreX = sumX * scale;
        mitreY = sumY * scale;
        return cosine < LEAST_MITRE_COSINE;
    }

    private void direction(int from) {
        int to = (from + 1) % count;
        double dx = points[2 * to] - points[2 * from];
        double dy = points[2 * to + 1] - points[2 * from + 1];
        double length = Math.sqrt(dx * dx + dy * dy);
        outX = dx / length;
        outY = dy / length;
    }

    private void cut(
            double x, double y, double sideX, double sideY, double inner, double outer, int color, boolean join) {
        for (int i = 0; i < 4; i++) {
            double offset = (i < 2 ? -1 : 1) * (i == 0 || i == 3 ? outer : inner);
            cut[2 * i] = x + sideX * offset;
            cut[2 * i + 1] = y + sideY * offset;
        }
        for (int i = 0; join && i < 3; i++) {
            int lastNear = i == 0 ? lastColor & ~255 : lastColor;
            int lastFar = i == 2 ? lastColor & ~255 : lastColor;
            int near = i == 0 ? color & ~255 : color;
            int far = i == 2 ? color & ~255 : color;
            triangle(lastCut, i, lastNear, lastCut, i + 1, lastFar, cut, i, near);
            triangle(cut, i, near, lastCut, i + 1, lastFar, cut, i + 1, far);
        }
        double[] spare = lastCut;
        lastCut = cut;
        cut = spare;
        lastColor = color;
    }

    private void triangle(double[] a, int i, int colorA, double[] b, int j, int colorB, double[] c, int k, int colorC) {
        shapes.triangle(a[2 * i], a[2 * i + 1], colorA, b[2 * j], b[2 * j + 1], colorB, c[2 * k], c[2 * k + 1], colorC);
    }
}
