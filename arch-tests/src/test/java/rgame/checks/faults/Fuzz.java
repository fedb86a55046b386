package rgame.checks.faults;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import rgame.api.asset.AssetGroup;
import rgame.api.asset.Assets;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

/**
 * Gives a game damaged files: {@code FORMAT-REGEX FIRST-SEED ROUNDS}. Each goes through the working directory, where
 * those that went wrong stay, as does one that crashed the JVM. It exits with 1 if any went wrong.
 */
final class Fuzz implements AutoCloseable {
    /** Processor time, which a busy machine does not stretch. A sound file takes milliseconds. */
    private static final long MOST_NANOS = 2_000_000_000L;

    /** How far one file may raise the process's peak, on and off the heap. No sound example needs a tenth of it. */
    private static final long MOST_KB = 128 << 10;

    private final Path folder = Path.of("").toAbsolutePath();
    private final Set<String> problems = new HashSet<>();
    private GameDriver game = start();

    public static void main(String[] args) throws IOException {
        try (var fuzz = new Fuzz()) {
            Format.furnish(fuzz.folder);
            for (Format format : Format.all()) {
                if (format.name().matches(args[0])) {
                    fuzz.run(format, Long.parseLong(args[1]), Integer.parseInt(args[2]));
                }
            }
            if (!fuzz.problems.isEmpty()) {
                System.exit(1);
            }
        }
    }

    private GameDriver start() {
        // With a mix to write, songs are really decoded.
        return GameDriver.start(Game.of(Node2D::new).media(folder), "--audio-out", "mix.wav");
    }

    private void run(Format format, long firstSeed, int rounds) throws IOException {
        if (!loads(format, "sound", format.example())) {
            problems.add(format.name());
            System.out.println("The sound " + format.name() + " is refused");
        }
        int loaded = 0;
        for (long seed = firstSeed; seed < firstSeed + rounds; seed++) {
            var mutator = new Mutator(seed);
            byte[] bytes = format.damage().apply(mutator, format.example());
            loaded += loads(format, String.valueOf(seed), bytes) ? 1 : 0;
        }
        System.out.println(format.name() + ": " + loaded + " of " + rounds + " loaded");
    }

    private boolean loads(Format format, String seed, byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve(seed + "." + format.name()), bytes);
        AssetGroup group = game.system(Assets.class).group("trial");
        Node2D stage = game.root().addNode(new Node2D());
        long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long peakKb = Footprint.peakResidentKb();
        boolean loaded = false;
        try {
            try {
                format.use().accept(new Format.Trial(game, group, stage, file, bytes));
                // A scene's nodes load their own files, and the driver reports what they refuse with its next step.
                game.step();
                loaded = true;
            } catch (RuntimeException e) {
                if (!format.refusal().equals(e.getClass())) {
                    throw e;
                }
                game.root().removeNode(stage);
            }
            game.step();
            stage.queueFree();
            game.tick();
            group.release();
            if (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started > MOST_NANOS) {
                throw new AssertionError("It took too long");
            }
            if (Footprint.peakResidentKb() - peakKb > MOST_KB) {
                throw new AssertionError("It took too much memory");
            }
            Files.delete(file);
        } catch (RuntimeException | Error e) {
            StackTraceElement[] stack = e.getStackTrace();
            if (problems.add(format.name() + e.getClass() + (stack.length == 0 ? "" : stack[0]))) {
                System.out.print(file.getFileName() + ": ");
                e.printStackTrace(System.out);
            }
            close();
            game = start();
        }
        return loaded;
    }

    @Override
    public void close() {
        game.close();
    }
}
