package rgame.examples.sight;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class SightTest {
    @Test
    void theHeroIsSeenOnceBetweenTheWallAndTheBarrel() {
        try (GameDriver game = Examples.play(Sight.class)) {

            Sight sight = game.find(Sight.class);
            assertEquals(1, sight.sightings);
            assertFalse(sight.seen);
            assertEquals(416, sight.ray.x(), 1e-6);
        }
    }
}
