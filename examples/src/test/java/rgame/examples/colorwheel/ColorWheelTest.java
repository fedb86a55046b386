package rgame.examples.colorwheel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class ColorWheelTest {
    @Test
    void lettingGoPicksWhatIsAimedAt() {
        try (GameDriver game = Examples.play(ColorWheel.class)) {
            assertEquals("Leaf", game.find(ColorWheel.class).chosen.name());
        }
    }
}
