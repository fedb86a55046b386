package rgame.launcher.support;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.api.graphics.Pixels;

/** The size of a window, written {@code 1280x720}. */
public record Size(int width, int height) {
    private static final Pattern FORM = Pattern.compile("([0-9]{1,9}) ?[xX\u00d7] ?([0-9]{1,9})");
    private static final String VALID =
            "A size is WIDTHxHEIGHT, such as 1280x720, each from 1 to " + Pixels.MAX_SIDE + ".";

    /** Checks that a device could draw it. */
    public Size {
        if (width < 1 || height < 1 || width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE) {
            throw new IllegalArgumentException(VALID);
        }
    }

    /** Reads the written form. */
    public static Size parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(VALID);
        }
        return new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** Each frame asks, and the JVM takes several milliseconds of a game's start to make a record's own. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Size size && size.width == width && size.height == height;
    }

    @Override
    public int hashCode() {
        return 31 * width + height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
