package rgame.api.engine;

import rgame.api.window.ScaleMode;

/**
 * Where the logical screen lies in the framebuffer: a logical point (x, y) is pixel (offsetX + x * scaleX, offsetY + y
 * * scaleY).
 *
 * @param pixelWidth the framebuffer's width
 * @param pixelHeight the framebuffer's height
 * @param width the logical width, which games lay out against
 * @param height the logical height
 * @param scaleX pixels for each logical unit across
 * @param scaleY pixels for each logical unit down
 * @param offsetX the width of the bar at the left
 * @param offsetY the height of the bar at the top
 */
public record ScreenFit(
        int pixelWidth,
        int pixelHeight,
        int width,
        int height,
        double scaleX,
        double scaleY,
        int offsetX,
        int offsetY) {
    /** A logical screen that is the framebuffer, pixel for pixel. */
    public static ScreenFit exact(int width, int height) {
        return new ScreenFit(width, height, width, height, 1, 1, 0, 0);
    }

    /**
     * Fits a logical screen of (width, height) into a framebuffer. {@code contentScale} is the display's own scale, which
     * only {@link ScaleMode#DISABLED} reads. A minimised window's framebuffer of no size gives a scale of 1.
     */
    public static ScreenFit of(
            ScaleMode mode, int width, int height, int pixelWidth, int pixelHeight, double contentScale) {
        if (pixelWidth < 1 || pixelHeight < 1) return new ScreenFit(pixelWidth, pixelHeight, width, height, 1, 1, 0, 0);
        double across = (double) pixelWidth / width;
        double down = (double) pixelHeight / height;
        double fit = Math.min(across, down);
        return switch (mode) {
            case LETTERBOX -> centred(pixelWidth, pixelHeight, width, height, fit);
            case INTEGER -> centred(pixelWidth, pixelHeight, width, height, Math.max(1, Math.floor(fit)));
            case STRETCH -> new ScreenFit(pixelWidth, pixelHeight, width, height, across, down, 0, 0);
            case DISABLED ->
                new ScreenFit(
                        pixelWidth,
                        pixelHeight,
                        (int) Math.ceil(pixelWidth / contentScale),
                        (int) Math.ceil(pixelHeight / contentScale),
                        contentScale,
                        contentScale,
                        0,
                        0);
        };
    }

    private static ScreenFit centred(int pixelWidth, int pixelHeight, int width, int height, double scale) {
        int offsetX = Math.floorDiv(pixelWidth - (int) Math.round(width * scale), 2);
        int offsetY = Math.floorDiv(pixelHeight - (int) Math.round(height * scale), 2);
        return new ScreenFit(pixelWidth, pixelHeight, width, height, scale, scale, offsetX, offsetY);
    }
}
