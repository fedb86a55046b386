package rgame.examples.platformer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class PlatformerTest {
    @Test
    void theHeroClimbsTheHillRidesTheLiftAndTakesBothCoins() {
        try (GameDriver game = Examples.play(Platformer.class)) {

            Platformer level = game.find(Platformer.class);
            assertEquals(2, level.coins);
            assertTrue(level.body.isOnFloor());
            assertEquals(5 * 32 - 14, level.body.node().y(), 1e-6);
        }
    }
}
