package rgame.core.text;

import rgame.api.graphics.Color;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Font;
import rgame.core.atlas.Atlas;
import rgame.core.atlas.AtlasImage;

/** Draws lines of text as quads from the atlas, at the resolution of the screen. */
public final class TextPainter implements DefaultFont {
    private static final double DEFAULT_SIZE = 18;

    private final Fonts fonts;
    private final Strikes strikes;
    private Font defaultFont;

    /** A painter of these fonts, which keeps their glyphs in this atlas. */
    public TextPainter(Atlas atlas, Fonts fonts) {
        this.fonts = fonts;
        strikes = new Strikes(atlas);
        defaultFont = fonts.shipped(DEFAULT_SIZE);
    }

    @Override
    public Font defaultFont() {
        return defaultFont;
    }

    @Override
    public void setDefaultFont(Font font) {
        defaultFont = SizedFont.of(font, fonts);
    }

    /** Call before each frame. It gives back the atlas space of glyphs that have fallen out of use. */
    public void beginFrame() {
        strikes.beginFrame();
    }

    /** Draws the first {@code length} chars of a line from its top-left corner, each where it stands in the whole. */
    public void draw(GlyphSink sink, CharSequence text, int length, double x, double y, Color color, Font font) {
        SizedFont sized = SizedFont.of(font, fonts);
        if (length <= 0) return;
        double pixelScale = sink.pixelScale();
        if (!(pixelScale > 0)) return;
        ShapedLine line = sized.shape(text);
        Strike strike = strikes.strike(sized, pixelScale, sink.upright());
        strike.pinned |= sink.isRecording();

        double scale = strike.scale;
        double texel = 1 / scale;
        double unit = sized.em() / NativeFace.EM;
        int phases = 1 << strike.phaseBits;
        long baseline = Math.round(sized.baseline() * scale);
        double pen = 0;
        for (int i = 0; i < line.count(); i++) {
            Strike.Glyph glyph = line.cluster(i) < length ? strike.glyph(line.key(i)) : null;
            if (glyph != null && !glyph.phases().isEmpty()) {
                long step = Math.round((pen + line.offsetX(i) * unit) * scale * phases);
                AtlasImage image = glyph.phases().get((int) step & (phases - 1));
                long left = (step >> strike.phaseBits) + glyph.left();
                long top = baseline - Math.round(line.offsetY(i) * unit * scale) + glyph.top();
                sink.glyph(
                        image, x + left * texel, y + top * texel, image.width() * texel, image.height() * texel, color);
            }
            pen += sized.advance(line, i);
        }
    }
}
