package rgame.examples.animations;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.sprite.AnimatedSprite;

class AnimationsTest {
    @Test
    void theLungeStrikesOnceAndThenTheSlimeStandsFacingLeft() {
        try (GameDriver game = Examples.play(Animations.class)) {
            AnimatedSprite sprite = game.root().requireComponent(AnimatedSprite.class);
            assertEquals("lunge", sprite.animation());
            game.step(60);
            assertEquals(1, game.find(Animations.class).strikes);
            assertEquals("stand_left", sprite.animation());
        }
    }
}
