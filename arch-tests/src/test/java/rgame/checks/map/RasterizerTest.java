package rgame.checks.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.checks.Requirements;

/** Random maps look the same from {@code rgame map render} as from Tiled's tmxrasterizer. */
class RasterizerTest {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("rgame.maps.random", 16));
    }

    @BeforeAll
    static void requireDevice() {
        MapTools.requireDevice();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomMapLooksAsInTiled(int seed, @TempDir Path folder) throws IOException, InterruptedException {
        Path map = RandomMap.write(seed, folder);
        Path expected = folder.resolve("tiled.png");
        rasterize(map, expected);
        double difference = MapTools.difference(
                MapTools.read(expected), MapTools.render(map, folder.resolve("ours.png"), "--objects"));
        assertTrue(
                difference <= 0.001,
                difference * 100 + "% of pixels differ in "
                        + Files.readAllLines(map).getFirst());
    }

    private static void rasterize(Path map, Path out) throws InterruptedException {
        var command = new ProcessBuilder("tmxrasterizer", "--no-smoothing", map.toString(), out.toString())
                .redirectErrorStream(true);
        command.environment().put("QT_QPA_PLATFORM", "offscreen");
        try {
            Process process = command.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.waitFor(), output);
        } catch (IOException e) {
            throw Requirements.missingDevice("Tiled's tmxrasterizer is not installed: " + e.getMessage());
        }
    }
}
