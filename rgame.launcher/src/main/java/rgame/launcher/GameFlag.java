package rgame.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import rgame.api.engine.Spelling;
import rgame.launcher.support.Numbers;

/**
 * A flag on a game's command line. Keep it in a constant, declare it with {@link Game#flag} and read it from
 * {@link GameFlags}.
 *
 * {@snippet :
 * static final GameFlag<Integer> LIVES = GameFlag.integer("lives", 1, 9, "How many lives to start with");
 * }
 *
 * @param <T> the type of its value
 */
public final class GameFlag<T> {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]*");

    private final String name;
    private final String valueName;
    private final String help;
    private final Function<String, T> parser;

    private GameFlag(String name, String valueName, String help, Function<String, T> parser) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "A flag's name is lower-case words joined by hyphens, with none in front, not \"" + name + "\"");
        }
        this.name = "--" + name;
        this.valueName = valueName;
        this.help = help;
        this.parser = parser;
    }

    /**
     * A flag with a value of any type.
     *
     * @param name the name, without the two hyphens
     * @param valueName what {@code --help} calls the value, such as {@code FILE}
     * @param parser refuses a bad value with an {@link IllegalArgumentException} that says what is valid
     */
    public static <T> GameFlag<T> of(String name, String valueName, String help, Function<String, T> parser) {
        if (valueName.isBlank()) {
            throw new IllegalArgumentException("--" + name + " needs a name for its value. For none, use toggle.");
        }
        return new GameFlag<>(name, valueName, help, parser);
    }

    /** A flag with no value, which is either there or not. */
    public static GameFlag<Boolean> toggle(String name, String help) {
        return new GameFlag<>(name, "", help, _ -> true);
    }

    /** A flag that takes any text. */
    public static GameFlag<String> text(String name, String help) {
        return of(name, "TEXT", help, text -> text);
    }

    /** A flag that names a file. The value is absolute, so that assets do not look for it under the media root. */
    public static GameFlag<Path> file(String name, String help) {
        return of(name, "FILE", help, text -> Path.of(text).toAbsolutePath());
    }

    /** A flag that takes a whole number from {@code least} to {@code most}. */
    public static GameFlag<Integer> integer(String name, int least, int most, String help) {
        return of(name, "N", help, text -> (int) Numbers.whole(text, least, most));
    }

    /** A flag that takes one of a few words, in any letter case. */
    public static GameFlag<String> choice(String name, List<String> words, String help) {
        List<String> valid = List.copyOf(words);
        return of(
                name,
                String.join("|", valid),
                help,
                text -> valid.stream()
                        .filter(word -> word.equalsIgnoreCase(text))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(Spelling.suggest(text, valid))));
    }

    boolean takesValue() {
        return !valueName.isEmpty();
    }

    T parse(String text) {
        return parser.apply(text);
    }

    String usage() {
        return takesValue() ? name + " " + valueName : name;
    }

    String helpLine() {
        return String.format(Locale.ROOT, "  %-26s %s", usage(), help);
    }

    /** The flag as it is typed, such as {@code --map}. */
    @Override
    public String toString() {
        return name;
    }
}
