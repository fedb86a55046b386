package rgame.api.graphics;

import java.util.HexFormat;

/**
 * An immutable sRGB colour with straight alpha. Keep colours in constants: making one in every frame allocates.
 *
 * @param packed the four channels, as {@code 0xRRGGBBAA}
 */
public record Color(int packed) {
    /** As a tint, white leaves an image as it is. */
    public static final Color WHITE = new Color(0xFFFFFFFF);
    /** {@code #000000}. */
    public static final Color BLACK = new Color(0x000000FF);
    /** Draws nothing. */
    public static final Color TRANSPARENT = new Color(0);
    /** {@code #FF0000}. */
    public static final Color RED = new Color(0xFF0000FF);
    /** {@code #00FF00}. */
    public static final Color GREEN = new Color(0x00FF00FF);
    /** {@code #0000FF}. */
    public static final Color BLUE = new Color(0x0000FFFF);
    /** {@code #FFFF00}. */
    public static final Color YELLOW = new Color(0xFFFF00FF);
    /** {@code #00FFFF}. */
    public static final Color CYAN = new Color(0x00FFFFFF);
    /** {@code #FF00FF}. */
    public static final Color MAGENTA = new Color(0xFF00FFFF);
    /** {@code #FFA500}. */
    public static final Color ORANGE = new Color(0xFFA500FF);
    /** {@code #800080}. */
    public static final Color PURPLE = new Color(0x800080FF);
    /** {@code #8B4513}. */
    public static final Color BROWN = new Color(0x8B4513FF);
    /** {@code #FFC0CB}. */
    public static final Color PINK = new Color(0xFFC0CBFF);
    /** {@code #808080}. */
    public static final Color GRAY = new Color(0x808080FF);
    /** {@code #C0C0C0}. */
    public static final Color LIGHT_GRAY = new Color(0xC0C0C0FF);
    /** {@code #404040}. */
    public static final Color DARK_GRAY = new Color(0x404040FF);

    /** An opaque colour from channels of 0 to 255. */
    public static Color rgb(int red, int green, int blue) {
        return rgba(red, green, blue, 255);
    }

    /** A colour from channels of 0 to 255. */
    public static Color rgba(int red, int green, int blue, int alpha) {
        if (((red | green | blue | alpha) & ~255) != 0) {
            throw new IllegalArgumentException(
                    "A colour's channels are 0 to 255, not (" + red + ", " + green + ", " + blue + ", " + alpha + ")");
        }
        return new Color(red << 24 | green << 16 | blue << 8 | alpha);
    }

    /** Reads {@code #RRGGBB} or {@code #RRGGBBAA}, in either letter case. The {@code #} is optional. */
    public static Color hex(String text) {
        String digits = text.startsWith("#") ? text.substring(1) : text;
        if ((digits.length() != 6 && digits.length() != 8) || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw new IllegalArgumentException("\"" + text + "\" is not a colour. Write #RRGGBB or #RRGGBBAA.");
        }
        return new Color(HexFormat.fromHexDigits(digits.length() == 6 ? digits + "FF" : digits));
    }

    /** The red channel, 0 to 255. */
    public int red() {
        return packed >>> 24;
    }

    /** The green channel, 0 to 255. */
    public int green() {
        return packed >> 16 & 255;
    }

    /** The blue channel, 0 to 255. */
    public int blue() {
        return packed >> 8 & 255;
    }

    /** The alpha channel, from 0 (clear) to 255 (opaque). */
    public int alpha() {
        return packed & 255;
    }

    /** This colour with another alpha, 0 to 255. */
    public Color withAlpha(int alpha) {
        return rgba(red(), green(), blue(), alpha);
    }

    /** The colour that lies {@code amount} (clamped to 0..1) of the way from this one to {@code other}. */
    public Color mix(Color other, double amount) {
        double t = Math.clamp(amount, 0, 1);
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int from = packed >> shift & 255;
            mixed |= (int) Math.round(from + ((other.packed >> shift & 255) - from) * t) << shift;
        }
        return new Color(mixed);
    }

    @Override
    public String toString() {
        return "#" + HexFormat.of().withUpperCase().toHexDigits(packed);
    }
}
