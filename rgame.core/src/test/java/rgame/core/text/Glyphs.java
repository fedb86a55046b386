package rgame.core.text;

import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Color;
import rgame.core.atlas.AtlasImage;

/** A sink that keeps what it is given. */
final class Glyphs implements GlyphSink {
    record Quad(AtlasImage image, double x, double y, double width, double height) {}

    final List<Quad> quads = new ArrayList<>();
    double scale = 1;
    boolean upright = true;
    boolean recording;
    boolean keep = true;

    @Override
    public double pixelScale() {
        return scale;
    }

    @Override
    public boolean upright() {
        return upright;
    }

    @Override
    public boolean isRecording() {
        return recording;
    }

    @Override
    public void glyph(AtlasImage image, double x, double y, double width, double height, Color color) {
        if (keep) quads.add(new Quad(image, x, y, width, height));
    }
}
