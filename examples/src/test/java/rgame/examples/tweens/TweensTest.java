package rgame.examples.tweens;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

class TweensTest {
    @Test
    void theCardPopsInAndIsGoneWhenItsSequenceEnds() {
        try (GameDriver game = Examples.play(Tweens.class)) {
            Node2D card = Objects.requireNonNull(game.root().findNode("card"));
            assertEquals(1, card.scaleX());
            assertEquals(320, card.x());
            game.step(50);
            assertEquals(620, card.x());
            assertTrue(card.isFreed());
        }
    }
}
