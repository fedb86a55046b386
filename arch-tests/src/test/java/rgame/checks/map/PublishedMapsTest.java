package rgame.checks.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.graphics.Pixels;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

/** Maps that other people made, with counts from another parser and pictures from Tiled's own renderer. */
class PublishedMapsTest {
    private static final List<String> COUNTS = List.of("width", "height", "tile_layers", "nonempty_cells", "objects");

    private static Stream<String[]> index() throws IOException {
        return Files.readAllLines(Requirements.shared("maps/INDEX.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"));
    }

    private static Path file(String path) {
        return Requirements.shared("maps").resolve(path);
    }

    @TestFactory
    Stream<DynamicTest> loadsWithTheListedCounts() throws IOException {
        return index().map(row -> dynamicTest(row[0], () -> {
            MapTools.Result info = MapTools.map("info", file(row[0]).toString());
            assertEquals("", info.err());
            assertTrue(info.out().contains("\"orientation\": \"" + row[4] + "\","), info.out());
            for (int i = 0; i < COUNTS.size(); i++) {
                String field = "\"" + COUNTS.get(i) + "\": " + row[5 + i] + ",";
                assertTrue(info.out().contains(field), field + " in " + info.out());
            }
        }));
    }

    @TestFactory
    Stream<DynamicTest> looksTheSameOnOpenGlAndVulkan(@TempDir Path folder) throws IOException {
        List<String> backends = List.of("gl", "vulkan");
        for (String backend : backends) {
            Requirements.device(() -> GameDriver.start(Game.of(Node2D::new), "--backend", backend))
                    .close();
        }
        return index().map(row -> dynamicTest(row[0], () -> {
            List<Pixels> pictures = new ArrayList<>();
            for (String backend : backends) {
                Path out = folder.resolve(backend + ".png");
                assertEquals(
                        new MapTools.Result(0, "", ""),
                        MapTools.map(
                                "render", file(row[0]).toString(), out.toString(), "--backend", backend, "--objects"));
                pictures.add(MapTools.read(out));
            }
            assertEquals(0, MapTools.difference(pictures.get(0), pictures.get(1)), 0.001);
        }));
    }

    @TestFactory
    Stream<DynamicTest> looksAsInTiled(@TempDir Path folder) throws IOException {
        MapTools.requireDevice();
        return index().filter(row -> !row[1].equals("-"))
                .map(row -> dynamicTest(row[0], () -> {
                    double difference = MapTools.difference(
                            MapTools.read(file(row[1])), MapTools.render(file(row[0]), folder.resolve("out.png")));
                    // Tiles that are turned by 60 degrees are resampled, and no two renderers do that alike.
                    assertTrue(
                            difference <= (row[10].contains("hex-rot") ? 0.01 : 0.001),
                            difference * 100 + "% of pixels differ");
                }));
    }
}
