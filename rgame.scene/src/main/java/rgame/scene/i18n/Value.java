package rgame.scene.i18n;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One variable of a text. Each setter says whether what it shows has changed. */
final class Value {
    private static final int MAX_DECIMALS = 9;

    private enum Kind {
        UNSET,
        NUMBER,
        STRING,
        TEXT
    }

    final String name;
    private final String owner;
    private Kind kind = Kind.UNSET;

    // A number is digits / 10^decimals, so it changes only when what it shows does.
    private long digits;
    private int decimals;
    private @Nullable StringBuilder string;
    private @Nullable Text text;

    Value(String owner, String name) {
        this.owner = owner;
        this.name = name;
    }

    boolean set(long digits, int decimals) {
        if (kind == Kind.NUMBER && digits == this.digits && decimals == this.decimals) return false;
        if (kind != Kind.NUMBER) become(Kind.NUMBER);
        this.digits = digits;
        this.decimals = decimals;
        return true;
    }

    boolean setRounded(double number, int decimals) {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException("A number shows 0 to " + MAX_DECIMALS + " decimals, not " + decimals);
        }
        double scaled = Math.abs(number) * Math.powExact(10L, decimals);
        if (!(scaled < Long.MAX_VALUE)) return set(Double.toString(number));
        return set(number < 0 ? -Math.round(scaled) : Math.round(scaled), decimals);
    }

    boolean set(CharSequence chars) {
        if (chars instanceof Text nested) {
            become(Kind.TEXT);
            text = nested;
            return true;
        }
        if (string == null) string = new StringBuilder();
        if (kind == Kind.STRING && CharSequence.compare(string, chars) == 0) return false;
        become(Kind.STRING);
        string.setLength(0);
        string.append(chars);
        return true;
    }

    void setObject(Object value) {
        switch (value) {
            case CharSequence chars -> set(chars);
            case Number number
            when Double.isFinite(number.doubleValue()) -> {
                BigDecimal exact = new BigDecimal(number.toString()).stripTrailingZeros();
                if (exact.scale() <= 0 && exact.toBigInteger().bitLength() < Long.SIZE) set(exact.longValue(), 0);
                else setRounded(number.doubleValue(), Math.clamp(exact.scale(), 0, MAX_DECIMALS));
            }
            default -> set(value.toString());
        }
    }

    private void become(Kind kind) {
        this.kind = kind;
        text = null;
    }

    boolean isSet() {
        return text != null ? text.hasAllValues() : kind != Kind.UNSET;
    }

    void requireSet() {
        if (kind == Kind.UNSET) {
            throw new IllegalStateException(owner + " was read before its variable \"" + name + "\" was set.");
        }
    }

    boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    @Nullable
    Text nested() {
        return text;
    }

    double number() {
        requireNumber();
        return (double) digits / Math.powExact(10L, decimals);
    }

    /** Whether it shows no decimals: "1.0 stars" is not singular. */
    boolean isWhole() {
        requireNumber();
        return decimals == 0;
    }

    long magnitude() {
        return Math.abs(Math.max(digits, -Long.MAX_VALUE));
    }

    private void requireNumber() {
        if (kind != Kind.NUMBER) throw new IllegalStateException(owner + " needs a number for \"" + name + "\".");
    }

    void appendTo(StringBuilder out, char decimalSeparator) {
        if (kind != Kind.NUMBER) {
            out.append(text != null ? text : string);
        } else if (decimals == 0) {
            out.append(digits);
        } else {
            long unit = Math.powExact(10L, decimals);
            out.append(digits < 0 ? "-" : "").append(magnitude() / unit);
            // Adding the unit keeps the fraction's leading zeros, and the separator takes the place of its 1.
            int separator = out.length();
            out.append(unit + magnitude() % unit).setCharAt(separator, decimalSeparator);
        }
    }
}
