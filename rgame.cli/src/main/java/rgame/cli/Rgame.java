package rgame.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import rgame.api.asset.AssetException;
import rgame.cli.map.MapCommand;
import rgame.cli.source.CompileException;
import rgame.launcher.support.UsageException;

/** The {@code rgame} command. Its exit status is 0 when done, 1 if a game or a file failed, and 2 for bad usage. */
@Command(
        name = "rgame",
        description = "Runs games made with rgame, a 2D engine for Java.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Rgame.Version.class,
        subcommands = {
            RunCommand.class,
            ExamplesCommand.class,
            MapCommand.class,
        })
public final class Rgame {
    private Rgame() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        System.exit(execute(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args));
    }

    /** Runs a command and returns its status. */
    public static int execute(PrintWriter out, PrintWriter err, String... args) {
        CommandLine commands = new CommandLine(new Rgame())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, _) -> badUsage(problem))
                .setExecutionExceptionHandler((failure, _, _) -> {
                    if (failure instanceof UsageException
                            || failure instanceof AssetException
                            || failure instanceof CompileException) {
                        err.println(failure.getMessage());
                        return failure instanceof UsageException ? ExitCode.USAGE : ExitCode.SOFTWARE;
                    }
                    throw failure;
                });
        // Whatever follows the game's name is the game's, --help included.
        commands.getSubcommands().getOrDefault("run", commands).setStopAtPositional(true);
        return commands.execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    private static int badUsage(ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println(problem.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(problem, command.getErr())) {
            command.usage(command.getErr());
        }
        return ExitCode.USAGE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            var descriptor = Rgame.class.getModule().getDescriptor();
            String version = descriptor == null ? "" : descriptor.rawVersion().orElse("");
            return new String[] {("rgame " + version).strip() + " on Java " + Runtime.version()};
        }
    }
}
