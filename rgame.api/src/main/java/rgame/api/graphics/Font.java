package rgame.api.graphics;

/**
 * One typeface at one size. Immutable: make variants once, and keep them in fields.
 *
 * <p>Measuring needs no window, allocates nothing, and agrees with drawing. It is unhinted and in logical pixels, so a
 * layout is the same on every screen. Text is shaped: kerning, ligatures, joining scripts and mixed directions apply.
 *
 * {@snippet :
 * Font body = assets.font(20).withFallback(assets.font("NotoSansArabic.ttf", 20));
 * }
 */
public interface Font {
    /** The greatest size, in logical pixels. */
    double MAX_SIZE = 4096;

    /** The height of a line, ascent to descent, in logical pixels. This is the font's size. */
    double height();

    /** How far the baseline lies below the top of a line. */
    double baseline();

    /** The width of one line of text, kerning included, in logical pixels. */
    double width(CharSequence text);

    /**
     * Writes into {@code out[i]} how much the char at {@code i} adds to the line's width. Chars that form one glyph
     * give their width to the first of them.
     */
    void advances(CharSequence text, double[] out);

    /** Where a caret before the char at {@code index} stands, from the line's left edge, in either direction. */
    double caretX(CharSequence text, int index);

    /**
     * Writes into {@code out} the indices of a line's chars as they stand from left to right. The index of a char that
     * runs right to left is complemented, as {@code ~index}.
     */
    void visualOrder(CharSequence text, int[] out);

    /** Whether this font or one of its fallbacks has a glyph for a code point. */
    boolean covers(int codePoint);

    /** The same typeface at another size. */
    Font withSize(double size);

    /** This font, taking the characters that it lacks from another, whose own size and style are ignored. */
    Font withFallback(Font fallback);

    /** This font with each glyph grown all round and left in its place: draw it behind the text, as an outline. */
    Font withOutline(double thickness);

    /** This font with thickened strokes. A typeface's own bold file looks better, where there is one. */
    Font bold();

    /** This font, slanted. A typeface's own italic file looks better, where there is one. */
    Font italic();

    /**
     * This font as pixel art: hard edges, whole logical pixels, and bigger pixels under zoom. A typeface built of
     * squares is drawn at the nearest size at which each is a whole number of pixels.
     */
    Font pixelated();
}
