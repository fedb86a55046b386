package rgame.examples.yamllevel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class YamlLevelTest {
    private static double heroX(GameDriver game) {
        return Objects.requireNonNull(game.root().findNode("level/hero")).x();
    }

    @Test
    void threeCoinsOpenTheGate() {
        try (GameDriver game = Examples.play(YamlLevel.class)) {
            assertEquals(List.of(), game.findAll(YamlLevel.Gate.class));
            assertTrue(game.texts().contains("The gate is open."));
            assertTrue(heroX(game) > 500);
        }
    }

    @Test
    void withNoCoinsTheGateBlocksTheWay() {
        try (GameDriver game = GameDriver.start(YamlLevel.game())) {
            game.hold(KeyCode.UP, 30).hold(KeyCode.RIGHT, 200);
            assertEquals(448, heroX(game), 1);
        }
    }
}
