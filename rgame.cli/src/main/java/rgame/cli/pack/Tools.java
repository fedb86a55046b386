package rgame.cli.pack;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import rgame.api.asset.AssetException;
import rgame.cli.engine.Platform;

/** Runs the programs that packaging needs, and shows how far it has come. */
final class Tools {
    static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";

    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final int DOT_SECONDS = 2;
    private static final int MOST_SECONDS = 1800;

    private final PrintWriter progress;
    private final Path scratch;
    private long stepStarted;
    private boolean inStep;

    Tools(PrintWriter progress, Path scratch) {
        this.progress = progress;
        this.scratch = scratch;
    }

    /** A path in a folder that is deleted when packaging ends. */
    Path scratch(String name) {
        return scratch.resolve(name);
    }

    void step(String what) {
        endStep();
        progress.print(what + "...");
        progress.flush();
        stepStarted = System.nanoTime();
        inStep = true;
    }

    void endStep() {
        if (inStep) {
            progress.printf(Locale.ROOT, " %.1f s%n", (System.nanoTime() - stepStarted) / 1e9);
            inStep = false;
        }
    }

    void note(String text) {
        endStep();
        progress.println(text);
    }

    /** Runs one of the JDK's tools, and returns its output. */
    String jdk(String tool, List<String> args) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(JDK.resolve("bin").resolve(tool).toString()));
        command.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"));
        command.addAll(args);
        return run(tool, new ProcessBuilder(command), MOST_SECONDS);
    }

    void maven(Path project, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(Platform.host().isWindows() ? "mvn.cmd" : "mvn", "-B", "-q"));
        command.addAll(List.of(args));
        var maven = new ProcessBuilder(command).directory(project.toFile());
        maven.environment().put("JAVA_HOME", JDK.toString());
        maven.environment().putIfAbsent("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 --sun-misc-unsafe-memory-access=allow");
        run("Maven", maven, MOST_SECONDS);
    }

    /** Runs a command as a person would type it, with a file as its last argument. */
    void shell(String command, Path file) throws IOException {
        run(
                command,
                Platform.host().isWindows()
                        ? new ProcessBuilder("cmd", "/c", command + " \"" + file + "\"")
                        : new ProcessBuilder("sh", "-c", command + " \"$1\"", "sh", file.toString()),
                MOST_SECONDS);
    }

    /** Runs a program to its end, and returns its output. If it fails, so does this, with that output. */
    String run(String name, ProcessBuilder program, int mostSeconds) throws IOException {
        Path log = scratch("output.txt");
        Process process;
        try {
            process = program.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new AssetException(
                    name, "does not start. Is " + program.command().getFirst() + " installed?", e);
        }
        try {
            process.getOutputStream().close();
            for (int waited = 0; !process.waitFor(DOT_SECONDS, TimeUnit.SECONDS); waited += DOT_SECONDS) {
                if (waited >= mostSeconds) {
                    throw new AssetException(name, "did not end within " + mostSeconds + " seconds");
                }
                progress.print('.');
                progress.flush();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssetException(name, "was interrupted", e);
        } finally {
            process.destroyForcibly();
        }
        String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8).strip();
        if (process.exitValue() != 0) {
            throw new AssetException(name, "failed with status " + process.exitValue() + "\n" + output);
        }
        return output;
    }
}
