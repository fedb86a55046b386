package rgame.core.render;

import java.util.Arrays;
import rgame.api.engine.FrameRenderer;

/** The views that one stretch of a frame is shown in: the screen, the cameras, or a player's region. */
final class ViewSet {
    final ViewPlacement[] views = new ViewPlacement[FrameRenderer.MAX_VIEWS];
    /** What the views are confined to: the clip that was in force when they opened. */
    final PixelRect within = new PixelRect();

    int count;

    ViewSet() {
        Arrays.setAll(views, _ -> new ViewPlacement());
    }

    /** Whether any of a range of views shows any of a box. */
    boolean shows(int firstView, int endView, double minX, double minY, double maxX, double maxY) {
        for (int i = firstView; i < endView; i++) {
            if (views[i].shows(minX, minY, maxX, maxY)) {
                return true;
            }
        }
        return false;
    }
}
