package rgame.examples;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;

/** Plays examples in tests. */
public final class Examples {
    private Examples() {}

    /** Starts the example that this class is the main class of, and plays its replay to the end. */
    public static GameDriver play(Class<?> example, String... flags) {
        try {
            Game game = (Game) example.getMethod("game").invoke(null);
            var replay = Objects.requireNonNull(example.getResource("replay.yml"), example + " has no replay.yml");
            return GameDriver.play(game, Path.of(replay.toURI()), flags);
        } catch (ReflectiveOperationException | URISyntaxException e) {
            throw new LinkageError(example + " needs public static Game game()", e);
        }
    }
}
