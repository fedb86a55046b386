package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.api.graphics.Pixels;
import rgame.checks.Requirements;
import rgame.checks.map.MapTools;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.launcher.support.Example;

/** Every example's replay, on every backend, with the drivers' own checks on. */
class EveryBackendTest {
    /** A software driver is too slow to draw every tick of every example, so it draws this many, evenly spaced. */
    private static final int PICTURES = 3;

    static Stream<Named<Class<?>>> examples() {
        return Example.all().stream().map(example -> Named.of(example.name(), example.mainClass()));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void reachesTheSameStateAndDrawsTheSamePictures(Class<?> example, @TempDir Path folder)
            throws IOException, ReflectiveOperationException {
        Game game = ((Game) example.getMethod("game").invoke(null));
        Path replay = folder.resolve("replay.yml");
        try (InputStream in = example.getResourceAsStream("replay.yml")) {
            Files.copy(in, replay);
        }
        long ticks;
        long hash;
        try (GameDriver headless = GameDriver.play(game, replay, "--backend", "null")) {
            ticks = headless.ticks();
            hash = headless.stateHash();
        }
        List<Pixels> gl = play(game, replay, "gl", ticks, hash);
        List<Pixels> vulkan = play(game, replay, "vulkan", ticks, hash);
        assertTrue(
                gl.stream()
                        .anyMatch(picture ->
                                Arrays.stream(picture.packed()).anyMatch(pixel -> pixel != picture.packed()[0])),
                "Nothing was drawn");
        for (int i = 0; i < PICTURES; i++) {
            assertEquals(0, MapTools.difference(gl.get(i), vulkan.get(i)), 0.001, "Picture " + i);
        }
    }

    private static List<Pixels> play(Game game, Path replay, String backend, long ticks, long hash) {
        try (GameDriver driver = Backend.named(backend)
                .validated(() -> Requirements.device(
                        () -> GameDriver.start(game, "--backend", backend, "--replay", replay.toString())))) {
            List<Pixels> pictures = new ArrayList<>();
            for (int picture = 1; picture <= PICTURES; picture++) {
                while (driver.ticks() < ticks * picture / PICTURES) {
                    driver.tick();
                }
                pictures.add(driver.screenshot());
            }
            assertEquals(hash, driver.stateHash(), backend);
            return pictures;
        }
    }
}
