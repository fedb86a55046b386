package rgame.core.text;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Font;

/** The engine's one kind of font. */
final class SizedFont implements Font, AutoCloseable {
    final Family family;
    final GlyphStyle style;
    private final double size;
    private double em;

    // Where this font was last drawn from and why, to spare the choice and the search.
    @Nullable
    Strike lastStrike;

    long lastFrame;
    double lastScale;
    boolean lastUpright;

    SizedFont(Family family, double size, GlyphStyle style) {
        if (!(size > 0 && size <= MAX_SIZE)) {
            throw new IllegalArgumentException("A font's size is above 0 and at most 4096, not " + size);
        }
        this.family = family;
        this.size = size;
        this.style = style;
    }

    static SizedFont of(Font font, Fonts owner) {
        if (font instanceof SizedFont sized && sized.family.owner == owner) return sized;
        throw new IllegalArgumentException("The font " + font + " is not this game's. Get fonts from its own Assets.");
    }

    /** The em in logical pixels. Fallbacks share it, so that their letters match the first face's in size. */
    double em() {
        if (em == 0) em = findEm(family.face(0));
        return em;
    }

    private double findEm(NativeFace face) {
        double exact = size / face.lineHeight;
        if (!style.pixelated()) return exact;
        double side = face.pixelSide() > 0 ? face.pixelSide() : 1;
        return Math.max(1, Math.round(exact * side)) / side;
    }

    ShapedLine shape(CharSequence text) {
        family.requireLive();
        return family.owner.shaper().shape(family, text);
    }

    /** How far a glyph moves the pen, in logical pixels. Measuring and drawing both step by this. */
    double advance(ShapedLine line, int glyph) {
        int units = line.advance(glyph);
        double advance = units * (em() / NativeFace.EM);
        if (style.pixelated()) return Math.round(advance) + (style.bold() && units != 0 ? 1 : 0);
        return style.bold() && units != 0 ? advance + em * GlyphStyle.BOLD_WEIGHT : advance;
    }

    @Override
    public double height() {
        return size;
    }

    @Override
    public double baseline() {
        NativeFace face = family.face(0);
        double baseline = face.ascent * em();
        // Whole pixels may leave the letters a little smaller or larger than the line, so they are centred in it.
        return style.pixelated() ? Math.round(baseline + (size - face.lineHeight * em) / 2) : baseline;
    }

    @Override
    public double width(CharSequence text) {
        family.requireLive();
        long units = style.changesAdvances() ? -1 : family.owner.shaper().latinWidth(family, text);
        return units >= 0 ? units * (em() / NativeFace.EM) : width(shape(text));
    }

    double width(ShapedLine line) {
        double width = 0;
        for (int i = 0; i < line.count(); i++) width += advance(line, i);
        return width;
    }

    @Override
    public void advances(CharSequence text, double[] out) {
        Arrays.fill(out, 0, text.length(), 0);
        ShapedLine line = shape(text);
        for (int i = 0; i < line.count(); i++) out[line.cluster(i)] += advance(line, i);
    }

    @Override
    public double caretX(CharSequence text, int index) {
        Objects.checkIndex(index, text.length() + 1);
        ShapedLine line = shape(text);
        int start = -1;
        int end = text.length();
        for (int i = 0; i < line.count(); i++) {
            int cluster = line.cluster(i);
            if (cluster <= index) start = Math.max(start, cluster);
            else end = Math.min(end, cluster);
        }
        double left = 0;
        double width = 0;
        boolean found = false;
        boolean rightToLeft = false;
        for (int i = 0; i < line.count(); i++) {
            if (line.cluster(i) == start) {
                found = true;
                width += advance(line, i);
                rightToLeft = line.isRightToLeft(i);
            } else if (!found) {
                left += advance(line, i);
            }
        }
        // A ligature's width is shared out evenly among its chars.
        double share = found ? (double) (index - start) / (end - start) : 0;
        return left + width * (rightToLeft ? 1 - share : share);
    }

    @Override
    public void visualOrder(CharSequence text, int[] out) {
        family.owner.shaper().visualOrder(family, text, out);
    }

    @Override
    public boolean covers(int codePoint) {
        return family.faceFor(codePoint) >= 0;
    }

    @Override
    public Font withSize(double size) {
        return family.font(size, style);
    }

    @Override
    public Font withFallback(Font fallback) {
        return family.followedBy(of(fallback, family.owner).family).font(size, style);
    }

    @Override
    public Font withOutline(double thickness) {
        if (!(thickness >= 0 && thickness <= size)) {
            throw new IllegalArgumentException(
                    "An outline's thickness is from 0 to the font's size (" + size + "), not " + thickness);
        }
        return family.font(size, style.bold(), style.italic(), style.pixelated(), thickness);
    }

    @Override
    public Font bold() {
        return family.font(size, true, style.italic(), style.pixelated(), style.outline());
    }

    @Override
    public Font italic() {
        return family.font(size, style.bold(), true, style.pixelated(), style.outline());
    }

    @Override
    public Font pixelated() {
        return family.font(size, style.bold(), style.italic(), true, style.outline());
    }

    /** The asset cache calls this on the font that it loaded, to release the file. */
    @Override
    public void close() {
        family.closeFirst();
    }

    @Override
    public String toString() {
        return family + " at " + size;
    }
}
