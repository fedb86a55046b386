package rgame.launcher.support;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where each platform keeps a program's files for the user. */
public final class UserFolder {
    private UserFolder() {}

    /** The folder of a game on this machine. */
    public static Path of(String game) {
        return of(game, System.getProperty("os.name"), System.getProperty("user.home"), System::getenv);
    }

    static Path of(String game, String os, String home, UnaryOperator<@Nullable String> environment) {
        Path base;
        if (os.startsWith("Windows")) {
            base = absoluteOr(environment.apply("APPDATA"), Path.of(home, "AppData", "Roaming"));
        } else {
            // Java takes user.home from the password file, and so would ignore a HOME that was set on purpose.
            Path own = absoluteOr(environment.apply("HOME"), Path.of(home));
            base = os.startsWith("Mac")
                    ? own.resolve("Library/Application Support")
                    : absoluteOr(environment.apply("XDG_DATA_HOME"), own.resolve(".local/share"));
        }
        String safe = game.replaceAll("[^\\p{L}\\p{N} _-]", "_").strip();
        return base.resolve(safe.isEmpty() ? "_" : safe);
    }

    private static Path absoluteOr(@Nullable String path, Path otherwise) {
        return path != null && Path.of(path).isAbsolute() ? Path.of(path) : otherwise;
    }
}
