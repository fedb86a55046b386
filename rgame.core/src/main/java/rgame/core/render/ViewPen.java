package rgame.core.render;

import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Bounds;
import rgame.core.atlas.Region;

/** Decides where the pen's records go: the screen, the cameras' views, a target or a recording, and within what clip. */
final class ViewPen {
    /** How views are placed in a target. Only its scale and offset are read. */
    private static final ScreenFit PIXEL_FOR_PIXEL = ScreenFit.exact(1, 1);

    private final Pen pen;
    private final DrawState state;
    private final Affine inverse = new Affine();
    private final Bounds box = new Bounds();
    private ScreenFit fit = PIXEL_FOR_PIXEL;

    ViewPen(Pen pen) {
        this.pen = pen;
        state = pen.state;
    }

    /** Sends what follows to the whole logical screen, from a clean state. */
    void openScreen(ScreenFit newFit) {
        fit = newFit;
        state.reset();
        ViewSet screen = pen.openViewSet();
        pen.scope.aimAt(null);
        screen.within.set(0, 0, fit.pixelWidth(), fit.pixelHeight());
        addView(0, 0, fit.width(), fit.height(), 0, 0, 1);
    }

    void openViews(boolean keepTransform) {
        Scope outer = pen.scope;
        ViewPlacement outerView = pen.firstView();
        ViewSet set = pen.openViewSet();
        pen.scope.inheritEffects(outer);
        if (keepTransform) {
            outer.pixelsIn(outerView, set.within);
        } else {
            coverSurface(set);
            state.setIdentity();
            state.stretch = 1;
            state.deformed = false;
        }
    }

    /** Sends what follows to a target, from a clean state. */
    void openTarget(Region target) {
        int fence = state.fence;
        int band = state.stream;
        long z = BatchKey.withZ(0, BatchKey.z(state.key));
        state.reset();
        state.fence = fence;
        state.stream = band;
        state.key = z;
        ViewSet set = pen.openViewSet();
        pen.scope.aimAt(target);
        coverSurface(set);
        addView(0, 0, set.within.right, set.within.bottom, 0, 0, 1);
    }

    private void coverSurface(ViewSet set) {
        if (pen.scope.target == null) {
            set.within.set(pen.screen().pixels);
        } else {
            set.within.set(
                    0,
                    0,
                    pen.scope.target.texture().width(),
                    pen.scope.target.texture().height());
        }
    }

    void addView(int x, int y, int width, int height, double left, double top, double zoom) {
        ViewSet set = pen.scope.viewSet;
        ViewPlacement view = set.views[set.count++];
        view.place(pen.scope.target == null ? fit : PIXEL_FOR_PIXEL, set.within, x, y, width, height, left, top, zoom);
        set.measure();
        state.endView = set.count;
        if (set.count == 1) {
            pen.scope.originX = view.originX;
            pen.scope.originY = view.originY;
        }
    }

    boolean canShareViews() {
        for (int i = 1; i < pen.scope.viewSet.count; i++) {
            if (!pen.scope.viewSet.views[i].canUseOrigin(pen.scope.originX, pen.scope.originY)) {
                return false;
            }
        }
        return true;
    }

    void selectView(int index) {
        state.firstView = index;
        state.endView = index + 1;
        state.key = BatchKey.withHidden(state.key, ~(1 << index));
        ViewPlacement view = pen.firstView();
        if (!view.canUseOrigin(pen.scope.originX, pen.scope.originY)) {
            pen.narrowScope();
            pen.scope.originX = view.originX;
            pen.scope.originY = view.originY;
        }
    }

    /** Sends what follows to the baking stream, from a clean state and with nothing culled. */
    void beginBaking(BakedRecording recording) {
        int fence = state.fence;
        state.reset();
        state.fence = fence;
        state.stream = Pen.BAKING;
        pen.streams[Pen.BAKING].reset();
        ViewSet set = pen.openViewSet();
        pen.scope.aimAt(null);
        set.views[set.count++].placeEverywhere();
        state.endView = 1;
        pen.baking = pen.inBakingStream = recording;
    }

    void clip(double x, double y, double width, double height) {
        state.box(x, y, x + Math.max(0, width), y + Math.max(0, height), box);
        pen.narrowScope();
        pen.scope.clip(box);
    }

    Bounds visibleArea(int viewIndex, Bounds out) {
        // The tree still counts the cameras' views while a node draws into a target, which has just one.
        ViewPlacement view = pen.scope.viewSet.views[Math.min(viewIndex, pen.scope.viewSet.count - 1)];
        inverse.setInverse(state);
        return inverse.box(view.left, view.top, view.right, view.bottom, out);
    }
}
