package rgame.scene.check;

/** Refuses numbers that make no sense as a size, speed or time, and says whose they were. */
public final class Amounts {
    private Amounts() {}

    /** Returns a value that is neither NaN nor infinite. */
    public static double finite(Object owner, String what, double value) {
        if (Double.isFinite(value)) return value;
        throw refusal(owner, what, value, "a finite number; look for a division by zero");
    }

    /** Returns a finite value of 0 or more. */
    public static double notNegative(Object owner, String what, double value) {
        if (value >= 0 && Double.isFinite(value)) return value;
        throw refusal(owner, what, value, "a finite number of 0 or more");
    }

    /** Returns a finite value above 0. */
    public static double positive(Object owner, String what, double value) {
        if (value > 0 && Double.isFinite(value)) return value;
        throw refusal(owner, what, value, "a finite number above 0");
    }

    /** Returns a value from {@code least} to {@code most}, either of which may be infinite. */
    public static double within(Object owner, String what, double value, double least, double most) {
        if (value >= least && value <= most) return value;
        throw refusal(owner, what, value, "a number from " + plain(least) + " to " + plain(most));
    }

    private static String plain(double value) {
        return Math.abs(value) < 1e15 && value == Math.rint(value)
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    static IllegalArgumentException refusal(Object owner, String what, double value, String wanted) {
        return new IllegalArgumentException(
                owner + " cannot have " + ("aeiou".indexOf(what.charAt(0)) < 0 ? "a " : "an ") + what + " of " + value
                        + ". Give it " + wanted + ".");
    }
}
