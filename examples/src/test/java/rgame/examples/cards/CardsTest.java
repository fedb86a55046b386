package rgame.examples.cards;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

class CardsTest {
    @Test
    void onlyTheTopmostCardIsDragged() {
        try (GameDriver game = Examples.play(Cards.class)) {
            assertEquals(
                    List.of(232.0, 276.0, 500.0, 364.0, 408.0),
                    game.findAll(Cards.Card.class).stream().map(Node2D::x).toList());
        }
    }
}
