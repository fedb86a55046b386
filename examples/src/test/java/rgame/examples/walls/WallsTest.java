package rgame.examples.walls;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class WallsTest {
    @Test
    void theHeroSlidesAlongTheWallThroughTheGapAndIntoTheMud() {
        try (GameDriver game = Examples.play(Walls.class)) {

            Walls.Person hero = game.find(Walls.class).hero;
            assertEquals(80 + 75 * Math.sqrt(2), hero.x(), 1e-6);
            assertTrue(hero.y() > 310);
            assertEquals(50, hero.body.speed());
        }
    }
}
