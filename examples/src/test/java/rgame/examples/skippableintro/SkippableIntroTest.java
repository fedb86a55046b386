package rgame.examples.skippableintro;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.world.GridWorld;

class SkippableIntroTest {
    @Test
    void skippingLeavesTheWorldAsWatchingDoes() {
        try (GameDriver game = Examples.play(SkippableIntro.class)) {
            SkippableIntro skipped = game.find(SkippableIntro.class);
            assertTrue(skipped.hero.x() > 450, "the hero walks through the gate");
            try (GameDriver patient = GameDriver.start(SkippableIntro.game())) {
                SkippableIntro watched =
                        patient.step(120).tap(KeyCode.RETURN).step(60).find(SkippableIntro.class);
                assertEquals(watched.gate.y(), skipped.gate.y());
                assertEquals(watched.keeper.x(), skipped.keeper.x(), 1e-9);
                assertEquals(
                        patient.system(GridWorld.class).grid().contentHash(),
                        game.system(GridWorld.class).grid().contentHash());
            }
        }
    }
}
