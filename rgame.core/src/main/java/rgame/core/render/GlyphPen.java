package rgame.core.render;

import rgame.api.graphics.Color;
import rgame.core.atlas.AtlasImage;
import rgame.core.text.GlyphSink;
import rgame.spi.graphics.Records;

/** Takes a text painter's glyphs into the frame. */
final class GlyphPen implements GlyphSink {
    private final Pen pen;

    /** Set when glyphs were sized for one view, and another of those being drawn for has a different zoom. */
    boolean sizedForOneView;

    GlyphPen(Pen pen) {
        this.pen = pen;
    }

    @Override
    public double pixelScale() {
        DrawState state = pen.state;
        ViewPlacement view = pen.firstView();
        for (int i = state.firstView + 1; i < state.endView; i++) {
            sizedForOneView |= pen.scope.viewSet.views[i].scaleY != view.scaleY;
        }
        return Math.sqrt(state.c * state.c + state.d * state.d) * view.scaleY;
    }

    @Override
    public boolean upright() {
        return pen.state.b == 0 && pen.state.c == 0;
    }

    @Override
    public boolean isRecording() {
        return pen.baking != null;
    }

    @Override
    public void glyph(AtlasImage image, double x, double y, double width, double height, Color color) {
        pen.draw(image, x, y, width, 0, 0, height, image.texels(), color.packed(), Records.QUAD);
    }
}
