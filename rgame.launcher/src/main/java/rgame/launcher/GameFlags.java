package rgame.launcher;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.api.engine.Spelling;
import rgame.launcher.support.UsageException;

/** The values on a game's command line. A root system: {@code system(GameFlags.class).get(LIVES).orElse(3)}. */
public final class GameFlags {
    private final Map<String, GameFlag<?>> declared = new LinkedHashMap<>();
    private final Map<GameFlag<?>, Object> values = new HashMap<>();
    private final Map<GameFlag<?>, String> arguments = new HashMap<>();

    /** Reads {@code --name value} and {@code --name=value}. Of two values for one flag, the later wins. */
    GameFlags(List<GameFlag<?>> flags, List<String> args) {
        flags.forEach(flag -> declared.put(flag.toString(), flag));
        int next = 0;
        while (next < args.size()) {
            String[] parts = args.get(next++).split("=", 2);
            GameFlag<?> flag = named(parts[0]);
            String value = parts.length == 2 ? parts[1] : "";
            if (!flag.takesValue() && parts.length == 2) {
                throw new UsageException(flag + " takes no value.");
            }
            if (flag.takesValue()
                    && parts.length == 1
                    && next < args.size()
                    && !args.get(next).startsWith("--")) {
                value = args.get(next++);
            }
            if (flag.takesValue() && value.isEmpty()) {
                throw new UsageException(flag + " needs a value: " + flag.usage());
            }
            try {
                values.put(flag, flag.parse(value));
                arguments.put(flag, flag.takesValue() ? flag + "=" + value : flag.toString());
            } catch (IllegalArgumentException e) {
                throw new UsageException(flag + " cannot be \"" + value + "\". " + e.getMessage());
            }
        }
    }

    /**
     * The flag's value, if it was given.
     *
     * @throws IllegalArgumentException if the game did not declare the flag
     */
    @SuppressWarnings("unchecked") // A value is only ever stored under the flag that parsed it.
    public <T> Optional<T> get(GameFlag<T> flag) {
        if (declared.get(flag.toString()) != flag) {
            throw new IllegalArgumentException(flag + " is not one of this game's flags. Declare it with Game.flag.");
        }
        return Optional.ofNullable((T) values.get(flag));
    }

    /** Whether the flag was given. */
    public boolean has(GameFlag<?> flag) {
        return get(flag).isPresent();
    }

    /** Arguments that give these flags the same values again. */
    List<String> asArguments(List<GameFlag<?>> flags) {
        return flags.stream().filter(arguments::containsKey).map(arguments::get).toList();
    }

    private GameFlag<?> named(String typed) {
        GameFlag<?> flag = declared.get(typed.equals("-h") ? "--help" : typed);
        if (flag == null) {
            throw new UsageException(
                    typed.startsWith("-")
                            ? "Unknown flag " + typed + ". " + Spelling.guess(typed, declared.keySet())
                                    + "--help lists them all."
                            : "Unexpected argument \"" + typed + "\". A game takes only flags; --help lists them.");
        }
        return flag;
    }
}
