package rgame.spi.window;

import rgame.spi.graphics.SurfaceKind;

/**
 * What a window starts as.
 *
 * @param caption the text in the title bar
 * @param width the width, before the display's own scale
 * @param height the height, before the display's own scale
 * @param resizable whether the player may resize it
 * @param surfaceKind what the graphics provider needs
 */
public record WindowSettings(String caption, int width, int height, boolean resizable, SurfaceKind surfaceKind) {
    /** Checks the size. */
    public WindowSettings {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A window must be at least 1x1, not " + width + "x" + height);
        }
    }
}
