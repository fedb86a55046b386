package rgame.api.graphics;

/** One typeface at one size. Measuring needs no window, and agrees with drawing. */
public interface Font {
    /** The height of a line, ascent to descent, in logical pixels. This is the font's size. */
    double height();

    /** The width of one line of text, kerning included, in logical pixels. */
    double width(CharSequence text);

    /** The same typeface at another size. */
    Font withSize(double size);
}
