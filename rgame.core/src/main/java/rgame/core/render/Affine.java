package rgame.core.render;

import rgame.api.graphics.Bounds;

/** A 2D transform: a point (x, y) goes to (a x + c y + tx, b x + d y + ty). */
class Affine {
    double a = 1;
    double b;
    double c;
    double d = 1;
    double tx;
    double ty;

    final void set(Affine other) {
        a = other.a;
        b = other.b;
        c = other.c;
        d = other.d;
        tx = other.tx;
        ty = other.ty;
    }

    final void setIdentity() {
        a = d = 1;
        b = c = tx = ty = 0;
    }

    final double x(double x, double y) {
        return a * x + c * y + tx;
    }

    final double y(double x, double y) {
        return b * x + d * y + ty;
    }

    final void translate(double x, double y) {
        tx = x(x, y);
        ty = y(x, y);
    }

    final void rotate(double cos, double sin) {
        double newA = a * cos + c * sin;
        double newB = b * cos + d * sin;
        c = c * cos - a * sin;
        d = d * cos - b * sin;
        a = newA;
        b = newB;
    }

    final void scale(double x, double y) {
        a *= x;
        b *= x;
        c *= y;
        d *= y;
    }

    /** Sets {@code out} to the bounding box of a transformed rectangle. */
    final Bounds box(double left, double top, double right, double bottom, Bounds out) {
        // The signs say which corner ends up where, which is quicker than Math.min with its care for NaN and -0.
        return out.set(
                x(a < 0 ? right : left, c < 0 ? bottom : top),
                y(b < 0 ? right : left, d < 0 ? bottom : top),
                x(a < 0 ? left : right, c < 0 ? top : bottom),
                y(b < 0 ? left : right, d < 0 ? top : bottom));
    }

    /** Becomes the inverse of another. What flattens everything has none, and gives the transform to the origin. */
    final void setInverse(Affine other) {
        double determinant = other.a * other.d - other.b * other.c;
        double scale = determinant == 0 ? 0 : 1 / determinant;
        a = other.d * scale;
        b = -other.b * scale;
        c = -other.c * scale;
        d = other.a * scale;
        tx = -(a * other.tx + c * other.ty);
        ty = -(b * other.tx + d * other.ty);
    }
}
