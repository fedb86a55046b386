package rgame.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rgame.launcher.support.Example;

/** {@code rgame examples}. */
@Command(name = "examples", description = "Lists the examples.")
final class ExamplesCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    @Override
    public void run() {
        List<Example> examples = Example.all();
        int width =
                examples.stream().mapToInt(each -> each.name().length()).max().orElse(1);
        for (Example example : examples) {
            spec.commandLine()
                    .getOut()
                    .printf(Locale.ROOT, "%-" + width + "s  %s%n", example.name(), example.description());
        }
    }
}
