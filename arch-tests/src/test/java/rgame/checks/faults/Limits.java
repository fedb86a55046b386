package rgame.checks.faults;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rgame.api.asset.AssetException;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

/**
 * Tries input at each limit and past it, in the working directory: the trials whose names match the argument. It prints
 * how each went, and exits with 1 if any went otherwise than it should.
 */
final class Limits {
    static final String FILE = "largest";
    static final String WORKS = "works";
    private static final long USUAL_STACK = 1 << 20;
    private static final long LAUNCHERS_STACK = 4 << 20;

    /**
     * @param content what {@link #FILE} holds meanwhile
     * @param expected {@link #WORKS}, or a part of the message that refuses it
     */
    record Trial(String name, Supplier<byte[]> content, Consumer<GameDriver> use, String expected) {}

    private Limits() {}

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        Format.furnish(Path.of(""));
        List<Trial> trials = Stream.of(LargeMedia.trials(), LargeTexts.trials(), DeepTrees.trials())
                .flatMap(List::stream)
                .filter(trial -> trial.name().matches(args[0]))
                .toList();
        boolean allAsExpected = !trials.isEmpty();
        for (Trial trial : trials) {
            var result = new FutureTask<>(() -> run(trial));
            long stack = trial.name().startsWith(DeepTrees.WRAPPING) ? LAUNCHERS_STACK : USUAL_STACK;
            Thread.ofPlatform().stackSize(stack).start(result);
            allAsExpected &= result.get();
        }
        System.exit(allAsExpected ? 0 : 1);
    }

    private static boolean run(Trial trial) throws IOException {
        Files.write(Path.of(FILE), trial.content().get());
        long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        String outcome = outcome(trial);
        long millis = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started) / 1_000_000;
        boolean asExpected = outcome.contains(trial.expected());
        System.out.println((asExpected ? "" : "WRONG ") + trial.name() + ": " + outcome + " (" + millis + " ms)");
        return asExpected;
    }

    private static String outcome(Trial trial) {
        Game settings = Game.of(Node2D::new).players(2).media(Path.of("").toAbsolutePath());
        try (GameDriver game = GameDriver.start(settings)) {
            trial.use().accept(game);
            return WORKS;
        } catch (AssetException | IllegalArgumentException | IllegalStateException e) {
            return "refused: " + e.getMessage();
        } catch (OutOfMemoryError | StackOverflowError e) {
            return e + " at " + Stream.of(e.getStackTrace()).limit(8).toList();
        }
    }
}
