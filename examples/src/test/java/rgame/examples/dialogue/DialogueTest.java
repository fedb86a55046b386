package rgame.examples.dialogue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.ui.DialogueBox;

class DialogueTest {
    @Test
    void buyingALampLeavesTooLittleForAnother() {
        try (GameDriver game = Examples.play(Dialogue.class)) {
            assertEquals(1, game.find(Dialogue.class).lamps);
            assertFalse(game.find(DialogueBox.class)
                    .responses()
                    .buttons()
                    .getFirst()
                    .isEnabled());
        }
    }
}
