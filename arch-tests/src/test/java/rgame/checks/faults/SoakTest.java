package rgame.checks.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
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
                        held.atlasPages() <= 4 && held.deviceResources() <= 200,
                        example + " holds " + held + " at tick " + tick));
    }

    @ParameterizedTest
    @CsvSource({"null, 200", "gl, 20"})
    @EnabledOnOs(OS.LINUX)
    void gamesThatStartAndCloseLeaveNothingBehind(String backend, int games, @TempDir Path folder) {
        Requirements.device(() -> GameDriver.start(Game.of(Node2D::new), "--backend", backend))
                .close();
        assertLevel(Java.main(folder, Soak.class, "restart", backend, games, "sound", "mine"));
    }

    /** Between them these two switch scenes, seat players, pool nodes, play loops and draw changing text and tiles. */
    @ParameterizedTest
    @ValueSource(strings = {"asteroids", "adventure"})
    @EnabledOnOs(OS.LINUX)
    void aLongGameHoldsNoMoreAtItsEndThanHalfway(String example, @TempDir Path folder) {
        assertLevel(Java.main(folder, Soak.class, "play", example, 10 * TICKS, TICKS_PER_FRAME, SEED));
    }

    private static void assertLevel(Java soak) {
        Java.Result run = soak.run();
        assertEquals(0, run.status(), run.out() + run.err());
    }
}
