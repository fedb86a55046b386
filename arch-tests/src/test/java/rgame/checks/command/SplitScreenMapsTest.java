package rgame.checks.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetException;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.checks.Requirements;
import rgame.examples.splitscreen.SplitScreen;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.Players;

/** The split-screen example on other people's maps, and on a real device. */
class SplitScreenMapsTest {
    private static List<String> maps(String orientation) throws IOException {
        Path folder = Requirements.shared("maps");
        return Files.readAllLines(folder.resolve("INDEX.tsv")).stream()
                .filter(line -> line.contains("\t" + orientation + "\t"))
                .map(line ->
                        folder.resolve(line.substring(0, line.indexOf('\t'))).toString())
                .toList();
    }

    @Test
    void twoCanWalkOnEveryOrthogonalMap() throws IOException {
        List<String> maps = maps("orthogonal");
        assertTrue(maps.size() > 10);
        for (String map : maps) {
            try (var game = GameDriver.start(SplitScreen.game(), "--map", map)) {
                game.plugPad(0).tap(PadButton.A);
                Node2D hero = game.system(Players.class).primary().camera().followed();
                List<Double> start = List.of(hero.x(), hero.y());
                game.press(KeyCode.UP)
                        .press(KeyCode.LEFT)
                        .stepUntil(() -> !start.equals(List.of(hero.x(), hero.y())), 5);
                assertEquals(2, game.step(2).lastFrame().views(), map);
            }
        }
    }

    @Test
    void anyOtherMapIsRefusedByName() throws IOException {
        String map = maps("isometric").getFirst();
        var error = assertThrows(AssetException.class, () -> GameDriver.start(SplitScreen.game(), "--map", map));
        assertTrue(error.getMessage().startsWith(map + ": is not orthogonal"), error.getMessage());
    }

    @Test
    void aGoldenPictureMatchesUntilTheHeroMoves(@TempDir Path folder) throws IOException {
        Path golden = folder.resolve("start.png");
        try (var game =
                Requirements.device(() -> GameDriver.start(SplitScreen.game(), "--offscreen", "--size", "240x135"))) {
            game.step();
            assertThrows(AssertionError.class, () -> game.assertScreenshot(golden));
            Files.move(folder.resolve("start.actual.png"), golden);
            game.assertScreenshot(golden);
            game.hold(KeyCode.LEFT, 3);
            assertThrows(AssertionError.class, () -> game.assertScreenshot(golden));
            assertTrue(Files.exists(folder.resolve("start.diff.png")));
        }
    }
}
