package rgame.checks.command;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rgame.checks.Requirements;
import rgame.cli.engine.Engine;

/** Starts the engine in a JVM of its own, in a scratch folder that is also its home, and with no display. */
public final class Java {
    /** How a process ended. */
    public record Result(int status, String out, String err) {}

    private final Path folder;
    private final ProcessBuilder builder;

    private Java(Path folder, Stream<String> options, Object... args) {
        this.folder = folder;
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
        Stream.concat(options, Stream.of(args).map(Object::toString)).forEach(command::add);
        builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        builder.environment().put("XDG_DATA_HOME", folder.toString());
        builder.environment().put("XDG_RUNTIME_DIR", folder.toString());
    }

    /** The rgame command, with the options that its script gives it. */
    static Java rgame(Path folder, Object... args) {
        String options = "@" + Requirements.checkout().resolve("rgame.cli/jvm.options");
        return new Java(folder, Stream.of(options, "-p", engine(), "-m", "rgame.cli/rgame.cli.Rgame"), args);
    }

    /** A main class on the class path with no options, as an IDE starts it. */
    static Java bare(Path folder, Object... args) {
        return new Java(folder, Stream.of("-cp", engine()), args);
    }

    /** A main class of the tests, with a heap of 512 MB. */
    public static Java main(Path folder, Class<?> main, Object... args) {
        return new Java(
                folder,
                Stream.of(
                        "-Xmx512m",
                        // Otherwise a full collection leaves some garbage in place, and the heap's size wanders.
                        "-XX:MarkSweepDeadRatio=0",
                        "--enable-native-access=ALL-UNNAMED",
                        "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                        "-Drgame.checkout=" + Requirements.checkout(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName()),
                args);
    }

    private static String engine() {
        return ModuleFinder.of(Engine.installedModules().toArray(Path[]::new)).findAll().stream()
                .filter(module ->
                        module.descriptor().name().matches("rgame.*|.*(lwjgl|yaml|jackson|picocli|jspecify).*"))
                .map(module -> Path.of(module.location().orElseThrow()).toString())
                .sorted()
                .collect(Collectors.joining(File.pathSeparator));
    }

    public Java with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    Java on(String display) {
        builder.environment().put("DISPLAY", display);
        builder.environment().put("XDG_SESSION_TYPE", "x11");
        return this;
    }

    public Result run() {
        return runWhile(() -> {});
    }

    /** Starts the process, does something to it, and waits for it to end. */
    public Result runWhile(Runnable meanwhile) {
        try {
            Process process = builder.start();
            try {
                meanwhile.run();
                assertTrue(process.waitFor(90, TimeUnit.SECONDS), "The process did not end");
            } finally {
                process.destroyForcibly();
            }
            return new Result(
                    process.exitValue(),
                    Files.readString(folder.resolve("out.txt")),
                    Files.readString(folder.resolve("err.txt")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
