package rgame.api.engine;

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
}
