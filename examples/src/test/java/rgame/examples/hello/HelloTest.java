package rgame.examples.hello;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class HelloTest {
    @Test
    void theReplayWalksRightThenUp() {
        try (GameDriver game = Examples.play(Hello.class)) {
            assertEquals(420, game.root().x(), 1e-6);
            assertEquals(190, game.root().y(), 1e-6);
        }
    }
}
