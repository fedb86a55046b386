package rgame.core.render;

import rgame.spi.graphics.Records;

/** Makes records of the shapes that are one record, or a plain fan of them. Colours are {@code 0xRRGGBBAA}. */
final class ShapePen {
    /** A corner radius that makes a shape an ellipse, and the greatest that leaves it a rounded rectangle. */
    private static final float ELLIPSE = 0.5f;

    /** Words 6 and 7 of an ellipse with no stroke. */
    static final long FILLED_ELLIPSE = RecordBuffer.pair(Float.floatToRawIntBits(ELLIPSE), 0);

    private static final float ROUNDEST = Math.nextDown(ELLIPSE);
    private static final int FAN_TRIANGLES = 64;

    private final Pen pen;

    ShapePen(Pen pen) {
        this.pen = pen;
    }

    void triangle(double x1, double y1, int c1, double x2, double y2, int c2, double x3, double y3, int c3) {
        pen.stream.hasShapes = true;
        pen.draw(null, x1, y1, x2 - x1, y2 - y1, x3 - x1, y3 - y1, RecordBuffer.pair(c2, c3), c1, Records.TRIANGLE);
    }

    void line(double x1, double y1, double x2, double y2, double thickness, int color) {
        double dx = x2 - x1;
        double dy = y2 - y1;
        double scale = thickness / Math.sqrt(dx * dx + dy * dy);
        double sideX = -dy * scale;
        double sideY = dx * scale;
        pen.draw(null, x1 - sideX / 2, y1 - sideY / 2, dx, dy, sideX, sideY, 0, color, Records.FILL);
    }

    /** A thickness of infinity fills it. */
    void ellipse(double x, double y, double radiusX, double radiusY, double thickness, int color) {
        shape(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY, ELLIPSE, thickness, color);
    }

    /** A thickness of infinity fills it. */
    void roundedRect(double x, double y, double width, double height, double radius, double thickness, int color) {
        float corner = radius > 0 ? Math.min((float) (radius / Math.abs(width)), ROUNDEST) : 0;
        shape(
                x + Math.min(width, 0),
                y + Math.min(height, 0),
                Math.abs(width),
                Math.abs(height),
                corner,
                thickness,
                color);
    }

    void radialGradient(double x, double y, double radius, int inner, int outer) {
        double lastX = x + radius;
        double lastY = y;
        for (int i = 1; radius > 0 && i <= FAN_TRIANGLES; i++) {
            double angle = Math.TAU * (i % FAN_TRIANGLES) / FAN_TRIANGLES;
            double nextX = x + radius * FastTrig.cos(angle);
            double nextY = y + radius * FastTrig.sin(angle);
            triangle(x, y, inner, lastX, lastY, outer, nextX, nextY, outer);
            lastX = nextX;
            lastY = nextY;
        }
    }

    private void shape(double x, double y, double width, double height, float corner, double thickness, int color) {
        if (width > 0 && height > 0 && thickness > 0) {
            float stroke = thickness < width ? (float) (thickness / width) : 0;
            long detail = RecordBuffer.pair(Float.floatToRawIntBits(corner), Float.floatToRawIntBits(stroke));
            pen.stream.hasShapes = true;
            pen.draw(null, x, y, width, 0, 0, height, detail, color, Records.SHAPE);
        }
    }
}
