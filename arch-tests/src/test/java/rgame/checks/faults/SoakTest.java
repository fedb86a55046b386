package rgame.checks.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.checks.Requirements;
import rgame.checks.command.Java;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.launcher.support.Example;
import rgame.scene.Node2D;

/** Games under random input. {@code -Drgame.soak.ticks} and {@code -Drgame.soak.seed} make a longer or another run. */
class SoakTest {
    private static final int TICKS = Integer.getInteger("rgame.soak.ticks", 3000);
    private static final int TICKS_PER_FRAME = 10;
    private static final long SEED = Long.getLong("rgame.soak.seed", 1);

    static Stream<String> examples() {
        return Example.all().stream().map(Example::name);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleSurvivesRandomInputAndHoldsLittle(String example) {
        Soak.play(
                example,
                TICKS,
                TICKS_PER_FRAME,
                SEED,
                (tick, held) -> assertTrue(
                        held.atlasPages() <= 6 && held.deviceResources() <= 200,
                        example + " holds " + held + " at tick " + tick));
    }

    @ParameterizedTest
    @CsvSource({"null, 200", "gl, 20"})
    @EnabledOnOs(OS.LINUX)
    void gamesThatStartAndCloseLeaveNothingBehind(String backend, int games, @TempDir Path folder) {
        Requirements.device(() -> GameDriver.start(Game.of(Node2D::new), "--backend", backend))
                .close();
        Java.Result run = Java.main(folder, Soak.class, "restart", backend, games, "sound", "mine")
                .run();
        assertEquals(0, run.status(), run.err());
        // The first half warms up. What is allowed in the second is the JVM's own compiling.
        assertGrowsAtMost(300, "heapKb", run.out());
        assertGrowsAtMost(2000, "nativeKb", run.out());
        assertGrowsAtMost(0, "threads", run.out());
        assertGrowsAtMost(0, "files", run.out());
    }

    private static void assertGrowsAtMost(long allowed, String figure, String reports) {
        List<Long> values = Pattern.compile(figure + "=(\\d+)")
                .matcher(reports)
                .results()
                .map(match -> Long.valueOf(match.group(1)))
                .toList();
        long halfway = Math.max(values.get(3), values.get(4));
        long atTheEnd = Math.min(values.get(8), values.get(9));
        assertTrue(atTheEnd - halfway <= allowed, figure + " grows:\n" + reports);
    }
}
