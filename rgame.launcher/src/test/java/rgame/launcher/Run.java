package rgame.launcher;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import rgame.launcher.device.Providers;

/** What a game printed and returned when it was launched in this JVM. */
record Run(int status, String out, String err) {
    static Run headless(Game game, Object... args) {
        return of(
                game,
                Providers.installed(),
                Stream.concat(Stream.of("--backend", "null"), Stream.of(args)).toArray());
    }

    static Run of(Game game, Providers providers, Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        List<String> words = Stream.of(args).map(Object::toString).toList();
        int status = new Launch(
                        game.settings(),
                        providers,
                        new PrintStream(out, true, StandardCharsets.UTF_8),
                        new PrintStream(err, true, StandardCharsets.UTF_8))
                .run(words);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    String stateHash() {
        return out.replaceAll("(?s).*state_hash (\\w+).*", "$1");
    }

    boolean hasStack() {
        return err.contains("\tat ");
    }
}
