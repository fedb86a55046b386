package rgame.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import rgame.api.asset.AssetException;
import rgame.cli.machine.DemoCommand;
import rgame.cli.machine.DoctorCommand;
import rgame.cli.map.MapCommand;
import rgame.cli.pack.PackageCommand;
import rgame.cli.project.NewCommand;
import rgame.cli.source.CompileException;
import rgame.launcher.support.UsageException;

/** The {@code rgame} command. Its exit status is 0 when done, 1 if a game or a file failed, and 2 for bad usage. */
@Command(
        name = "rgame",
        description = "Makes, runs and ships games with rgame, a 2D engine for Java.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Rgame.Version.class,
        subcommands = {
            DemoCommand.class,
            NewCommand.class,
            RunCommand.class,
            PackageCommand.class,
            ExamplesCommand.class,
            MapCommand.class,
            DoctorCommand.class,
        })
public final class Rgame {
    private static final String EXAMPLES = """

            Examples:
              rgame demo                         plays the showcase game
              rgame new my-game                  starts a game of your own
              rgame run my-game                  plays it
              rgame package my-game --out dist   makes it ready to ship
              rgame run hello --offscreen --ticks 60 --screenshot hello.png

            rgame COMMAND --help says more.""";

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
        if (args.length < 2 || !args[0].equals("run") || args[1].startsWith("-")) {
            return parseAndExecute(out, err, args);
        }
        // There is nothing to parse, and setting up the parser would take a third of an example's start.
        try {
            return RunCommand.run(args[1], Arrays.copyOfRange(args, 2, args.length), err);
        } catch (RuntimeException failure) {
            return failed(failure, err);
        }
    }

    private static int parseAndExecute(PrintWriter out, PrintWriter err, String[] args) {
        CommandLine commands = new CommandLine(new Rgame())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, _) -> badUsage(problem))
                .setExecutionExceptionHandler((failure, _, _) -> failed(failure, err));
        // Set here, since the subcommands would inherit it from the annotation.
        commands.getCommandSpec().usageMessage().footer(EXAMPLES);
        // Whatever follows the game's name is the game's, --help included.
        commands.getSubcommands().getOrDefault("run", commands).setStopAtPositional(true);
        return commands.execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    private static int failed(Exception failure, PrintWriter err) {
        if (failure instanceof UsageException
                || failure instanceof AssetException
                || failure instanceof CompileException) {
            err.println(failure.getMessage());
        } else {
            failure.printStackTrace(err);
        }
        return failure instanceof UsageException ? ExitCode.USAGE : ExitCode.SOFTWARE;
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
