package rgame.core.text;

import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.core.atlas.Region;

/** A sink that keeps what it is given. */
final class Glyphs implements GlyphSink {
    /** The picture says where its texels are, and so tells one glyph and phase from another. */
    record Quad(long picture, Filter filter, int texelsWide, double x, double y, double width, double height) {}

    final List<Quad> quads = new ArrayList<>();
    final List<Object> pins = new ArrayList<>();
    Region lastRegion;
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
    public void hold(Object pin) {
        pins.add(pin);
    }

    @Override
    public boolean skips(GlyphRun run, double x, double y) {
        return false;
    }

    @Override
    public void glyphs(GlyphRun run, double x, double y, Color color) {
        lastRegion = run.image().region();
        for (int i = 0; keep && i < run.count(); i++) {
            long texels = run.texels(i);
            int width = (char) (texels >> 32) - (char) texels;
            int height = (char) (texels >> 48) - (char) (texels >> 16);
            double texel = run.texel();
            quads.add(new Quad(
                    texels,
                    run.image().filter(),
                    width,
                    x + run.left(i) * texel,
                    y + run.top(i) * texel,
                    width * texel,
                    height * texel));
        }
    }
}
