package rgame.core.render;

import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.core.text.GlyphRun;
import rgame.core.text.GlyphSink;

/** Takes a text painter's glyphs into the frame. */
final class GlyphPen implements GlyphSink {
    /** How far the scales across and down may differ, as a share of them, and still count as one. */
    private static final double SAME_SCALE = 1e-3;

    private final Pen pen;

    /** Set when glyphs were sized for one view, and another of those being drawn for has a different zoom. */
    boolean sizedForOneView;

    /** A count of the runs given to it, seen or not. */
    int runs;

    /** The box in content space that the last run may cover. */
    final Bounds reach = new Bounds();

    GlyphPen(Pen pen) {
        this.pen = pen;
    }

    @Override
    public double pixelScale() {
        DrawState state = pen.state;
        ViewPlacement view = view();
        for (int i = state.firstView + 1; i < state.endView; i++) {
            sizedForOneView |= pen.scope.viewSet.views[i].scaleY != view.scaleY;
        }
        double across = length(state.a, state.b) * view.scaleX;
        double down = length(state.c, state.d) * view.scaleY;
        return across > down * (1 + SAME_SCALE) ? across : down;
    }

    private static double length(double x, double y) {
        return x == 0 || y == 0 ? Math.abs(x + y) : Math.sqrt(x * x + y * y);
    }

    @Override
    public boolean upright() {
        DrawState state = pen.state;
        ViewPlacement view = view();
        double down = Math.abs(state.d) * view.scaleY;
        return state.b == 0 && state.c == 0 && Math.abs(Math.abs(state.a) * view.scaleX - down) <= down * SAME_SCALE;
    }

    /** A recording cannot know where it will be shown, so its text is made for the screen's own scale. */
    private ViewPlacement view() {
        return isRecording() ? pen.screen() : pen.firstView();
    }

    @Override
    public boolean isRecording() {
        return pen.baking != null;
    }

    @Override
    public void hold(Object pin) {
        if (pen.baking != null) {
            pen.baking.hold(pin);
        }
    }

    @Override
    public boolean skips(GlyphRun run, double x, double y) {
        boolean skips = !shows(run, x, y);
        runs += skips ? 1 : 0;
        return skips;
    }

    @Override
    public void glyphs(GlyphRun run, double x, double y, Color color) {
        if (skips(run, x, y)) {
            return;
        }
        runs++;
        DrawState s = pen.state;
        pen.use(run.image());
        int hidden = pen.hiddenBits();
        int faded = pen.faded(color.packed());
        float originX = (float) (s.x(x, y) - pen.scope.originX);
        float originY = (float) (s.y(x, y) - pen.scope.originY);
        float a = (float) (s.a * run.texel());
        float b = (float) (s.b * run.texel());
        float c = (float) (s.c * run.texel());
        float d = (float) (s.d * run.texel());
        RecordBuffer records = pen.stream.records;
        for (int i = 0; i < run.count(); i++) {
            long texels = run.texels(i);
            // Each half of the word is an x and a y, and neither difference is negative.
            int size = (int) (texels >>> 32) - (int) texels;
            float width = (float) (size & 0xFFFF);
            float height = (float) (size >>> 16);
            float left = (float) run.left(i);
            float top = (float) run.top(i);
            records.put(
                    originX + a * left + c * top,
                    originY + b * left + d * top,
                    a * width,
                    b * width,
                    c * height,
                    d * height,
                    texels,
                    faded,
                    run.layer(i) | hidden);
        }
    }

    private boolean shows(GlyphRun run, double x, double y) {
        DrawState s = pen.state;
        double centreX = s.x(x + run.width() / 2, y + run.height() / 2);
        double centreY = s.y(x + run.width() / 2, y + run.height() / 2);
        double across = run.width() / 2 + run.height() * 2;
        double down = run.height() * 2.5;
        double halfWidth = Math.abs(s.a) * across + Math.abs(s.c) * down;
        double halfHeight = Math.abs(s.b) * across + Math.abs(s.d) * down;
        reach.set(centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight);
        // NaN fails this test, so it never reaches the device.
        return pen.shows(reach.left(), reach.top(), reach.right(), reach.bottom());
    }
}
