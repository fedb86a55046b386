package rgame.examples.loadingscreen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.ui.ProgressBar;

class LoadingScreenTest {
    @Test
    void theBarFillsAsFilesArrive() {
        try (GameDriver game = GameDriver.start(LoadingScreen.game()).step(2)) {
            assertEquals(2.0 / 3, game.find(ProgressBar.class).value());
        }
    }

    @Test
    void theLevelFollowsTheLastFile() {
        try (GameDriver game = Examples.play(LoadingScreen.class)) {
            assertEquals(1, game.findAll(LoadingScreen.Meadow.class).size());
            assertEquals(List.of(), game.findAll(ProgressBar.class));
        }
    }
}
