package rgame.scene.file;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.Spelling;
import rgame.api.graphics.Color;

/**
 * How a property's value is written in a scene file.
 *
 * @param <V> the value in Java. It must have a meaningful {@code equals}, as saving leaves out what has not changed.
 */
public final class ValueKind<V> {
    /** Any text. */
    public static final ValueKind<String> TEXT = of(text -> text, text -> text);

    /** A {@code double}, such as {@code -1.5} or {@code 2e3}; {@code .inf} is infinity. */
    public static final ValueKind<Double> NUMBER = of(ValueKind::parseNumber, ValueKind::printNumber);

    /** An {@code int}. */
    public static final ValueKind<Integer> WHOLE = of(ValueKind::parseWhole, String::valueOf);

    /** {@code true} or {@code false}; also yes, no, on and off. */
    public static final ValueKind<Boolean> FLAG = of(ValueKind::parseFlag, String::valueOf);

    /** {@code "#RRGGBB"} or {@code "#RRGGBBAA"}, in quotes. */
    public static final ValueKind<Color> COLOR =
            of(Color::hex, color -> color.toString().substring(0, color.alpha() == 255 ? 7 : 9));

    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d{1,3})?");

    private final Function<List<String>, V> parse;
    private final Function<V, List<String>> print;
    private final boolean isList;

    private ValueKind(Function<List<String>, V> parse, Function<V, List<String>> print, boolean isList) {
        this.parse = parse;
        this.print = print;
        this.isList = isList;
    }

    /** A kind of your own. {@code parse} refuses a text with an {@link IllegalArgumentException} that says why. */
    public static <V> ValueKind<V> of(Function<String, V> parse, Function<V, String> print) {
        return new ValueKind<>(words -> parse.apply(words.getFirst()), value -> List.of(print.apply(value)), false);
    }

    /** The name of an enum's constant, in any letter case. */
    public static <E extends Enum<E>> ValueKind<E> oneOf(Class<E> type) {
        List<E> constants = Arrays.asList(type.getEnumConstants());
        List<String> names = constants.stream().map(each -> lower(each.name())).toList();
        return of(
                word -> {
                    int index = names.indexOf(lower(word));
                    if (index < 0) {
                        throw new IllegalArgumentException(Spelling.suggest(word, names));
                    }
                    return constants.get(index);
                },
                constant -> names.get(constant.ordinal()));
    }

    /** A list of values of this kind, as {@code [a, b]}. A lone value needs no brackets. */
    public ValueKind<List<V>> list() {
        if (isList) {
            throw new IllegalStateException("A scene file has no lists of lists");
        }
        return new ValueKind<>(
                words -> words.stream().map(word -> parse(List.of(word))).toList(),
                values -> values.stream().map(value -> print(value).getFirst()).toList(),
                true);
    }

    V parse(List<String> words) {
        return parse.apply(words);
    }

    List<String> print(V value) {
        return print.apply(value);
    }

    /** The words of a value, or null for no value. */
    @Nullable
    List<String> printIfAny(@Nullable V value) {
        return value == null ? null : print(value);
    }

    boolean isList() {
        return isList;
    }

    private static Double parseNumber(String word) {
        return switch (lower(word)) {
            case ".inf", "+.inf" -> Double.POSITIVE_INFINITY;
            case "-.inf" -> Double.NEGATIVE_INFINITY;
            default -> {
                if (!DECIMAL.matcher(word).matches()) {
                    throw new IllegalArgumentException("Write a number, such as 12 or -0.5.");
                }
                yield Double.valueOf(word);
            }
        };
    }

    private static String printNumber(Double number) {
        if (number.isInfinite()) {
            return number > 0 ? ".inf" : "-.inf";
        }
        String shortest = number.toString();
        return shortest.endsWith(".0") ? shortest.substring(0, shortest.length() - 2) : shortest;
    }

    private static Integer parseWhole(String word) {
        double number = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
        if (number != (int) number) {
            throw new IllegalArgumentException("Write a whole number, such as 3 or -1.");
        }
        return (int) number;
    }

    private static Boolean parseFlag(String word) {
        return switch (lower(word)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw new IllegalArgumentException("Write true or false.");
        };
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
