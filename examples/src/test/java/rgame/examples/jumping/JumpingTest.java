package rgame.examples.jumping;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class JumpingTest {
    @Test
    void theHeroClimbsTheHillRidesTheLiftAndTakesBothCoins() {
        try (GameDriver game = Examples.play(Jumping.class)) {

            Jumping level = game.find(Jumping.class);
            assertEquals(2, level.coins);
            assertTrue(level.body.isOnFloor());
            assertEquals(5 * 32 - 14, level.body.node().y(), 1e-6);
        }
    }
}
