package rgame.examples.shaders;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class ShadersTest {
    @Test
    void spaceSwitchesTheEffectOverTheWindow() {
        try (GameDriver game = Examples.play(Shaders.class)) {
            assertTrue(game.find(Shaders.class).television.isVisible());
            int withEffect = game.lastFrame().drawCalls();
            game.tap(KeyCode.SPACE).step();
            // One command clears the offscreen frame, and one draws it through the effect.
            assertEquals(withEffect - 2, game.lastFrame().drawCalls());
        }
    }
}
