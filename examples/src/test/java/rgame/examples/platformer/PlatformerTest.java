package rgame.examples.platformer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.examples.Examples;
import rgame.examples.shell.Puppeteer;
import rgame.launcher.GameDriver;
import rgame.scene.interact.Collectable;

class PlatformerTest {
    @Test
    void theReplayGetsHomeUnhurt() {
        try (GameDriver game = Examples.play(Platformer.class, "--no-draw")) {
            assertTrue(Puppeteer.showsResult(game), "The replay no longer wins. Run PlatformerBot to write it anew.");
            assertEquals(3, game.timesPlayed("flag"));
            assertEquals(0, game.timesPlayed("hurt"));
            assertTrue(game.timesPlayed("spring") > 0);
            assertTrue(game.find(Hills.class).acorns() >= 15);
        }
    }

    @Test
    void continueAndAFallIntoTheWaterBothLeadToTheLastFlag() {
        try (GameDriver game = Puppeteer.replaying(Platformer.game(), Platformer.class)) {
            Puppeteer.tickUntil(game, () -> game.timesPlayed("flag") == 2);
            try (GameDriver later = Puppeteer.continuing(Platformer.game(), game, Trip.TYPE, Trip.SLOT)) {
                Squirrel squirrel = later.find(Squirrel.class);
                double flag = 103 * 16 + 8;
                assertEquals(flag, squirrel.x());
                int gathered = game.find(Hills.class).acorns();
                assertTrue(gathered > 0);
                assertEquals(36 - gathered, later.findAll(Collectable.class).size());
                squirrel.setPosition(113 * 16, 17 * 16);
                squirrel.teleport();
                later.stepUntil(() -> later.timesPlayed("hurt") == 1, 120);
                assertEquals(flag, squirrel.x());
            }
        }
    }

    @Test
    void aLevelInPlayAllocatesNothing() {
        try (GameDriver game = GameDriver.start(Platformer.game())) {
            game.step().tap(KeyCode.RETURN).step(60).press(KeyCode.LEFT);
            game.assertNoAllocation();
        }
    }
}
