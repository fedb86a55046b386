package rgame.core.text;

import org.jspecify.annotations.Nullable;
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
    private final GlyphRun run = new GlyphRun();
    private final char[] chars = new char[LatinPictures.MAX_LENGTH + 1];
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

    /** Call before a frame whose screen has another scale than the last. Glyphs that it does not draw are then stale. */
    public void screenRescaled() {
        strikes.rescaled();
    }

    /**
     * A number for the glyphs that a font would now be drawn with, which also counts as a use of them. While it stays
     * the same, so do the quads of any line.
     */
    public long glyphSet(GlyphSink sink, Font font) {
        Strike strike = strike(sink, SizedFont.of(font, fonts));
        return strike == null ? 0 : strike.id;
    }

    /** An image with the texture and the filter of the last run drawn. */
    public AtlasImage lastImage() {
        return run.image();
    }

    private @Nullable Strike strike(GlyphSink sink, SizedFont font) {
        double pixelScale = sink.pixelScale();
        return pixelScale > 0 ? strikes.strike(font, pixelScale, sink.upright()) : null;
    }

    /** Draws the first {@code length} chars of a line from its top-left corner, each where it stands in the whole. */
    public void draw(GlyphSink sink, CharSequence text, int length, double x, double y, Color color, Font font) {
        SizedFont sized = SizedFont.of(font, fonts);
        Strike strike = length > 0 ? strike(sink, sized) : null;
        if (strike == null) return;
        sized.family.requireLive();
        if (sink.isRecording()) sink.hold(strike.pin());
        run.texel = strike.texel;
        run.height = sized.height();
        LatinPictures latin = readLatin(text, length) ? strike.latin : null;
        if (latin != null && latin.place(chars, text.length(), run)) {
            flush(sink, x, y, color);
            return;
        }
        ShapedLine line = sized.shape(text);
        run.width = sized.width(line);
        // Before any glyph is made: under a strong zoom most text is out of sight, and each glyph is large.
        if (sink.skips(run, x, y)) return;
        if (latin != null && latin.learn(chars, text.length()) && latin.place(chars, text.length(), run))
            flush(sink, x, y, color);
        else drawShaped(sink, strike, sized, line, length, x, y, color);
    }

    private boolean readLatin(CharSequence text, int length) {
        int whole = text.length();
        // A prefix is shaped as a part of its line, which may hold anything.
        if (length < whole || whole > LatinPictures.MAX_LENGTH) return false;
        text.getChars(0, whole, chars, 0);
        chars[whole] = 0;
        return true;
    }

    private void drawShaped(
            GlyphSink sink,
            Strike strike,
            SizedFont font,
            ShapedLine line,
            int length,
            double x,
            double y,
            Color color) {
        double scale = strike.scale;
        double unit = font.em() / NativeFace.EM;
        int phases = 1 << strike.phaseBits;
        run.count = 0;
        double pen = 0;
        for (int i = 0; i < line.count(); i++) {
            Strike.Glyph glyph = line.cluster(i) < length ? strike.glyph(line.key(i)) : null;
            if (glyph != null && !glyph.phases().isEmpty()) {
                long step = Math.round((pen + line.offsetX(i) * unit) * scale * phases);
                AtlasImage image = glyph.phases().get((int) step & (phases - 1));
                // Only a glyph that found no room on the atlas's pages has a texture of its own.
                if (run.count > 0
                        && image.region().texture() != run.image().region().texture()) flush(sink, x, y, color);
                if (run.count == 0) run.image = image;
                int lift = (int) Math.round(line.offsetY(i) * unit * scale);
                run.add(image, (int) (step >> strike.phaseBits) + glyph.left(), strike.baseline - lift + glyph.top());
            }
            pen += font.advance(line, i);
        }
        flush(sink, x, y, color);
    }

    private void flush(GlyphSink sink, double x, double y, Color color) {
        if (run.count > 0) sink.glyphs(run, x, y, color);
        run.count = 0;
    }
}
