package rgame.examples.crates;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

class CratesTest {
    @Test
    void twoCratesEndFlushAgainstTheWall() {
        try (GameDriver game = Examples.play(Crates.class)) {

            assertArrayEquals(
                    new double[] {488, 536, 240},
                    game.findAll(Crates.Crate.class).stream()
                            .mapToDouble(Node2D::x)
                            .toArray(),
                    1e-6);
            assertEquals(448, game.find(Crates.Hero.class).x(), 1e-6);
        }
    }
}
