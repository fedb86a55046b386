package rgame.cli.machine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;
import rgame.launcher.Game;
import rgame.launcher.support.Example;
import rgame.spi.ProviderException;

/** {@code rgame demo}. */
@Command(
        name = "demo",
        customSynopsis = "rgame demo [FLAG...]",
        description = "Opens the showcase game or, with no display, plays its replay.",
        footer = {
            "%nIt takes every game's flags:",
            "  rgame demo --fullscreen",
            "  rgame demo --offscreen --screenshot demo.png"
        })
public final class DemoCommand implements Callable<Integer> {
    private static final Example SHOWCASE = new Example("adventure", "");

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    @Unmatched
    private List<String> flags = new ArrayList<>();

    private DemoCommand() {}

    @Override
    public Integer call() throws IOException, ReflectiveOperationException {
        Class<?> main = SHOWCASE.mainClass();
        Game game = (Game) main.getMethod("game").invoke(null);
        if (!has("--backend") && !has("--offscreen") && !has("--no-draw")) {
            try {
                Probes.graphics(null, true);
            } catch (ProviderException noWindow) {
                spec.commandLine()
                        .getOut()
                        .println(Probes.reason(noWindow) + "\nSo " + SHOWCASE.name()
                                + " plays its bundled replay headless. rgame doctor says more.");
                flags.addAll(has("--screenshot") ? List.of("--offscreen") : List.of("--backend", "null"));
            }
        }
        boolean headless = has("--offscreen")
                || has("--no-draw")
                || String.join("=", flags).contains("--backend=null");
        if (!headless || has("--replay")) {
            return launch(game);
        }
        Path replay = Files.createTempFile("rgame-demo", ".yml");
        try (InputStream bundled = Objects.requireNonNull(main.getResourceAsStream("replay.yml"))) {
            Files.write(replay, bundled.readAllBytes());
            flags.addAll(List.of("--replay", replay.toString()));
            return launch(game);
        } finally {
            Files.delete(replay);
        }
    }

    private int launch(Game game) {
        return game.launch(System.out, System.err, flags.toArray(String[]::new));
    }

    private boolean has(String flag) {
        return flags.stream().anyMatch(each -> each.equals(flag) || each.startsWith(flag + "="));
    }
}
