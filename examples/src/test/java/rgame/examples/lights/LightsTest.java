package rgame.examples.lights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class LightsTest {
    @Test
    void eachLampPointsWhereItsExplorerLastWalked() {
        try (GameDriver game = Examples.play(Lights.class)) {
            List<Explorer> explorers = game.findAll(Explorer.class);
            assertEquals(2, game.lastFrame().views());
            assertTrue(explorers.get(0).x() < 11 * 32, "The first is in the doorway");
            assertEquals(Math.PI, Math.abs(explorers.get(0).lamp.angle()), 0.1);
            assertEquals(0, explorers.get(1).lamp.angle(), 0.1);
        }
    }
}
