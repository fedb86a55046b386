package rgame.examples.mine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class MineTest {
    @Test
    void theMoleFetchesTheTwoGemsThatTheReplayDigsAWayTo() {
        try (GameDriver game = Examples.play(Mine.class)) {
            assertEquals(10 + 25, game.find(Mole.class).gold());
            assertEquals(2, game.findAll(Gem.class).size());
        }
    }

    @Test
    void rockThatIsPutBackShutsTheWayAgain() {
        try (GameDriver game = GameDriver.start(Mine.game())) {
            game.step(2).click(312, 168).step(5).click(312, 168).step(300);
            assertEquals(0, game.find(Mole.class).gold());
        }
    }
}
