package rgame.core.render;

import rgame.api.engine.ScreenFit;

/** One view in device pixels: where it is, and how its content maps onto it. */
final class ViewPlacement {
    /** As the vertex shader rounds, so that a sprite which the camera follows stays on one pixel. */
    private static final double SNAP = 0.5137;

    /** So few bits that a tile's corner times the scale is exact in a float, and neighbours meet with no seam. */
    private static final int SCALE_BITS = 14;

    /** How far from their origin, in pixels, records are still exact to a 256th of a pixel. */
    private static final double PRECISE_RANGE = 1 << 15;

    /** How far past the view, in pixels, something can lie and still reach into it by snapping or by a soft edge. */
    private static final double CULL_MARGIN = 1.5;

    final PixelRect pixels = new PixelRect();

    // A content point (x, y) is the pixel (x * scaleX + shiftX, y * scaleY + shiftY).
    double scaleX;
    double scaleY;
    double shiftX;
    double shiftY;

    // The content that can show.
    double left;
    double top;
    double right;
    double bottom;

    /** A whole-numbered content point near the view, which records are stored relative to. */
    double originX;

    double originY;

    void place(
            ScreenFit fit,
            PixelRect within,
            int x,
            int y,
            int width,
            int height,
            double contentLeft,
            double contentTop,
            double zoom) {
        int pixelLeft = fit.offsetX() + (int) Math.round(x * fit.scaleX());
        int pixelTop = fit.offsetY() + (int) Math.round(y * fit.scaleY());
        pixels.set(within);
        pixels.intersect(
                pixelLeft,
                pixelTop,
                fit.offsetX() + (int) Math.round((x + width) * fit.scaleX()),
                fit.offsetY() + (int) Math.round((y + height) * fit.scaleY()));
        scaleX = shortened(fit.scaleX() * zoom);
        scaleY = shortened(fit.scaleY() * zoom);
        shiftX = pixelLeft - scroll(contentLeft, width / zoom / 2, scaleX);
        shiftY = pixelTop - scroll(contentTop, height / zoom / 2, scaleY);
        left = (pixels.left - CULL_MARGIN - shiftX) / scaleX;
        top = (pixels.top - CULL_MARGIN - shiftY) / scaleY;
        right = (pixels.right + CULL_MARGIN - shiftX) / scaleX;
        bottom = (pixels.bottom + CULL_MARGIN - shiftY) / scaleY;
        originX = Math.floor(contentLeft / 64) * 64;
        originY = Math.floor(contentTop / 64) * 64;
    }

    /** Shows everything, unmoved: the view that recordings are baked in. */
    void placeEverywhere() {
        scaleX = scaleY = 1;
        shiftX = shiftY = originX = originY = 0;
        left = top = -Float.MAX_VALUE;
        right = bottom = Float.MAX_VALUE;
    }

    boolean shows(double minX, double minY, double maxX, double maxY) {
        return maxX > left && minX < right && maxY > top && minY < bottom;
    }

    /** Whether records that are stored relative to this origin are precise enough here. */
    boolean canUseOrigin(double x, double y) {
        return Math.abs(x - originX) * scaleX < PRECISE_RANGE && Math.abs(y - originY) * scaleY < PRECISE_RANGE;
    }

    /** Rounds the view's centre rather than its edge, since the centre is what a camera holds on its target. */
    private static double scroll(double edge, double half, double scale) {
        return Math.floor((edge + half) * scale + SNAP) - Math.floor(half * scale + SNAP);
    }

    private static double shortened(double scale) {
        int shift = SCALE_BITS - 1 - Math.getExponent(scale);
        return Math.scalb(Math.ceil(Math.scalb(scale, shift)), -shift);
    }
}
