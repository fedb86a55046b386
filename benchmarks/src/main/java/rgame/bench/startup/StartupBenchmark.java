package rgame.bench.startup;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.bench.harness.Row;
import rgame.bench.harness.Workload;

/**
 * From the start of a process to its first frame on the screen: a window, a picture and a line of text, with each
 * engine's defaults. Ours is what {@code rgame package} makes. libGDX runs from its jars on the same JDK.
 */
@State(Scope.Benchmark)
public class StartupBenchmark extends Workload {
    private static final String GDX = "libGDX";

    private Contestants games;
    private Display display;
    private @Nullable Process running;

    /** Makes the games, unless they are up to date, and a display. */
    @Setup
    public void prepare() throws IOException {
        games = new Contestants();
        display = new Display();
    }

    /** As it ships, beside libGDX as it ships, and with a cache too. */
    @Benchmark
    @Row({"startup", "startup/both-with-aot", "startup/floor"})
    public void ours() throws IOException {
        start(games.ours());
    }

    /** As an image that was linked for another platform starts. */
    @Benchmark
    @Row("startup/both-without-aot")
    public void oursWithNoCache() throws IOException {
        start(games.oursWithNoCache());
    }

    /** With the JDK's own class archive. */
    @Benchmark
    @Row(
            value = {"startup", "startup/both-without-aot"},
            peer = GDX)
    public void gdx() throws IOException {
        start(games.gdx());
    }

    /** With a cache that was trained on this very run. */
    @Benchmark
    @Row(value = "startup/both-with-aot", peer = GDX)
    public void gdxWithCache() throws IOException {
        start(games.gdxWithCache());
    }

    /** What no engine on this JVM and driver can beat. */
    @Benchmark
    @Row(value = "startup/floor", peer = "A bare window, with an AOT cache")
    public void bareWindow() throws IOException {
        start(games.bareWindow());
    }

    private void start(List<String> command) throws IOException {
        Process process = games.process(command, display).start();
        running = process;
        var seen = new StringBuilder();
        var output = process.inputReader();
        for (String line = output.readLine(); !Contestants.SHOWN.equals(line); line = output.readLine()) {
            if (line == null) {
                throw new IOException(command + " showed no frame:\n" + seen);
            }
            seen.append(line).append('\n');
        }
    }

    /** Ends the game, outside the time. */
    @TearDown(Level.Invocation)
    public void stop() {
        if (running != null) {
            running.destroyForcibly().onExit().join();
        }
    }

    /** Ends the display. */
    @TearDown
    public void close() {
        display.close();
    }
}
