package rgame.core.render;

import java.util.Arrays;
import rgame.api.engine.FrameRenderer;

/** The views that one stretch of a frame is shown in: the screen, the cameras, or a player's region. */
final class ViewSet {
    final ViewPlacement[] views = new ViewPlacement[FrameRenderer.MAX_VIEWS];
    /** What the views are confined to: the clip that was in force when they opened. */
    final PixelRect within = new PixelRect();

    int count;

    /** The number of views if {@link #measure} found them to fill the box round them, or else 0. */
    int viewsFillingBox;

    // The box round the content that the views show.
    double left;
    double top;
    double right;
    double bottom;

    ViewSet() {
        Arrays.setAll(views, _ -> new ViewPlacement());
    }

    /** Takes in the view that was placed last. */
    void measure() {
        double covered = 0;
        left = top = Double.POSITIVE_INFINITY;
        right = bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            ViewPlacement view = views[i];
            left = Math.min(left, view.left);
            top = Math.min(top, view.top);
            right = Math.max(right, view.right);
            bottom = Math.max(bottom, view.bottom);
            covered += (view.right - view.left) * (view.bottom - view.top);
        }
        viewsFillingBox = covered >= (right - left) * (bottom - top) ? count : 0;
    }

    /** Whether a range of views is all of them, and they overlap enough to fill the box round them. */
    boolean fillsBox(int firstView, int endView) {
        return endView - firstView == viewsFillingBox;
    }

    /**
     * Like {@link #shows}, but it may let a little more through. One test of a filled box spares a branch for each
     * view that the processor could not predict.
     */
    boolean mayShow(int firstView, int endView, double x, double y, double radius) {
        return fillsBox(firstView, endView)
                ? x + radius > left && x - radius < right && y + radius > top && y - radius < bottom
                : shows(firstView, endView, x - radius, y - radius, x + radius, y + radius);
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
