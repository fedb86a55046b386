package rgame.examples.hitstop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.ScreenFade;

class HitStopTest {
    @Test
    void aHopDodgesAndTheBallsReturnHits() {
        try (GameDriver game = Examples.play(HitStop.class)) {
            HitStop level = game.find(HitStop.class);
            assertEquals(1, level.dodges);
            game.stepUntil(() -> level.hits == 1, 120);
            game.step(7);
            assertTrue(game.find(ScreenFade.class).opacity() > 0.5, "the screen flashes");
            assertEquals(0, level.hero.opacity(), "the hero blinks");
        }
    }
}
