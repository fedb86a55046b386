package rgame.examples.towers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class TowersTest {
    @Test
    void theTowersBurnCreepsBeforeTheyEscape() {
        try (GameDriver game = Examples.play(Towers.class)) {

            Towers towers = game.find(Towers.class);
            assertTrue(towers.burnt >= 10, "burnt " + towers.burnt);
            assertEquals(0, towers.escaped);
        }
    }
}
