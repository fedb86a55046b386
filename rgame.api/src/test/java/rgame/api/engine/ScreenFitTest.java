package rgame.api.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.api.window.ScaleMode;

class ScreenFitTest {
    private static ScreenFit fit(ScaleMode mode, int pixelWidth, int pixelHeight) {
        return ScreenFit.of(mode, 320, 200, pixelWidth, pixelHeight, 2);
    }

    @Test
    void letterboxIsTheLargestUniformFitWithFlooredBars() {
        assertEquals(new ScreenFit(1001, 500, 320, 200, 2.5, 2.5, 100, 0), fit(ScaleMode.LETTERBOX, 1001, 500));
    }

    @Test
    void integerFloorsTheFactorButNeverBelowOne() {
        assertEquals(new ScreenFit(1001, 500, 320, 200, 2, 2, 180, 50), fit(ScaleMode.INTEGER, 1001, 500));
        assertEquals(new ScreenFit(299, 100, 320, 200, 1, 1, -11, -50), fit(ScaleMode.INTEGER, 299, 100));
    }

    @Test
    void stretchFillsTheWindow() {
        assertEquals(new ScreenFit(960, 500, 320, 200, 3, 2.5, 0, 0), fit(ScaleMode.STRETCH, 960, 500));
    }

    @Test
    void disabledFollowsTheWindowAtTheDisplaysOwnScale() {
        assertEquals(new ScreenFit(1001, 500, 501, 250, 2, 2, 0, 0), fit(ScaleMode.DISABLED, 1001, 500));
    }

    @Test
    void aMinimisedWindowKeepsTheLogicalSize() {
        assertEquals(new ScreenFit(0, 0, 320, 200, 1, 1, 0, 0), fit(ScaleMode.DISABLED, 0, 0));
    }
}
