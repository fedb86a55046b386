package rgame.examples.fastbullets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class FastBulletsTest {
    @Test
    void everySweptBulletHitsAndEveryPlainOneTunnels() {
        try (GameDriver game = Examples.play(FastBullets.class)) {

            assertEquals(3, game.find(FastBullets.class).lower.hits);
            assertEquals(0, game.find(FastBullets.class).upper.hits);
            assertEquals(0, game.findAll(FastBullets.Bullet.class).size());
        }
    }
}
