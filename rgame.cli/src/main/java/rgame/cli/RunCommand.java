package rgame.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rgame.cli.source.GameCompiler;
import rgame.cli.source.GameSources;
import rgame.cli.source.RecompiledGame;
import rgame.launcher.support.Example;
import rgame.launcher.support.MainMethod;

/** {@code rgame run}. */
@Command(
        name = "run",
        description = "Runs an example, a .java file or a project's folder.",
        footer = {
            "%nExamples:",
            "  rgame run split-screen",
            "  rgame run Ship.java --size 1280x720",
            "  rgame run my-game --backend null --replay bug.yml",
            "%nrgame run GAME --help lists the flags."
        })
final class RunCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "An example's name, a .java file or a folder.")
    private String game = "";

    @Parameters(index = "1..*", paramLabel = "FLAG", description = "Passed to the game.")
    private List<String> flags = new ArrayList<>();

    @Override
    public Integer call() {
        return run(game, flags.toArray(String[]::new), spec.commandLine().getErr());
    }

    /** Runs a game, and returns the command's status. */
    static int run(String game, String[] flags, PrintWriter err) {
        try {
            Optional<Example> example = GameSources.exampleNamed(game);
            if (example.isPresent()) {
                MainMethod.of(example.get().mainClass()).orElseThrow().invoke(flags);
            } else {
                Path source = Path.of(game);
                new RecompiledGame(source, flags).start(GameCompiler.compile(GameSources.at(source), err));
            }
            return ExitCode.OK;
        } catch (ReflectiveOperationException e) {
            Objects.requireNonNullElse(e.getCause(), e).printStackTrace(err);
            return ExitCode.SOFTWARE;
        }
    }
}
