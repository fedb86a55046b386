package rgame.launcher.support;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads numbers that people typed. A bad one is an {@link IllegalArgumentException} that says what is valid. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");

    private Numbers() {}

    /** A whole number in a range. */
    public static long whole(String text, long least, long most) {
        try {
            long value = Long.parseLong(text);
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException _) {
            // Reported below, like one out of range.
        }
        String range = least == Long.MIN_VALUE
                ? " of at most 18 digits"
                : most > Integer.MAX_VALUE ? ", " + least + " or more" : " from " + least + " to " + most;
        throw new IllegalArgumentException("Write a whole number" + range + ".");
    }

    /** A number with a decimal point, in a range. */
    public static double decimal(String text, double least, double most) {
        double value = DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    "Write a number from " + plain(least) + " to " + plain(most) + ", with a point as in 0.5.");
        }
        return value;
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
