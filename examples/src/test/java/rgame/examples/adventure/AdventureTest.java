package rgame.examples.adventure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.examples.Examples;
import rgame.examples.shell.Puppeteer;
import rgame.launcher.GameDriver;
import rgame.launcher.Saves;
import rgame.scene.Viewports;

class AdventureTest {
    @Test
    void fourPlayersLightBothBeaconsAndWin() {
        try (GameDriver game = Examples.play(Adventure.class, "--no-draw")) {
            assertTrue(Puppeteer.showsResult(game), "The replay no longer wins. Run AdventureBot to write it anew.");
            assertEquals(4, game.findAll(Hero.class).size());
            assertEquals(6, game.timesPlayed("ember"));
            assertEquals(2, game.timesPlayed("blaze"));
            assertTrue(game.timesPlayed("poof") >= 10);
            assertTrue(game.system(Saves.class).find(Journey.TYPE, Journey.SLOT).isEmpty());
        }
    }

    @Test
    void aCutsceneCollapsesTheSplitAndGivesItBack() {
        try (GameDriver game = Puppeteer.replaying(Adventure.game(), Adventure.class)) {
            Viewports viewports = game.system(Viewports.class);
            Puppeteer.tickUntil(game, () -> viewports.views().size() == 4);
            Puppeteer.tickUntil(game, () -> viewports.views().size() == 1);
            assertFalse(game.find(Beacon.class).isLit());
            Puppeteer.tickUntil(game, () -> viewports.views().size() == 4);
            assertTrue(game.find(Beacon.class).isLit());
        }
    }

    @Test
    void aFoeFindsItsWayRoundAHouse() {
        try (GameDriver game = GameDriver.start(Adventure.game(), "--no-draw")) {
            game.step().tap(KeyCode.RETURN).step(60).tap(KeyCode.TAB).step(2);
            Hero hero = game.find(Hero.class);
            Foe slime = game.findAll(Foe.class).getFirst();
            hero.setPosition(21 * 16, 19 * 16 + 10);
            hero.teleport();
            slime.setPosition(21 * 16, 15 * 16 + 10);
            slime.teleport();
            assertTrue(game.find(Level.class).world.isSolid(21, 17));
            game.stepUntil(() -> hero.hearts() < Hero.HEARTS, 360);
            assertTrue(slime.y() > 19 * 16);
        }
    }

    @Test
    void continueKeepsTheEmbersThatWereFound() {
        try (GameDriver game = Puppeteer.replaying(Adventure.game(), Adventure.class)) {
            Puppeteer.tickUntil(game, () -> game.timesPlayed("ember") == 4);
            try (GameDriver later = Puppeteer.continuing(Adventure.game(), game, Journey.TYPE, Journey.SLOT)) {
                assertEquals(1, later.find(Level.class).embersFound());
                assertEquals(2, later.findAll(Ember.class).size());
                assertTrue(later.find(Level.class).hasShadows(), "This should be the cave");
            }
        }
    }

    @Test
    void fourViewsAllocateNothing() {
        try (GameDriver game = GameDriver.start(Adventure.game())) {
            game.step().tap(KeyCode.RETURN).step(60).tap(KeyCode.TAB).step(2);
            for (int pad = 0; pad < 3; pad++) {
                GameDriver.Pad plugged = game.plugPad(pad);
                game.step();
                plugged.tap(PadButton.A);
                game.step();
            }
            assertEquals(4, game.system(Viewports.class).views().size());
            assertEquals(0, game.allocatedBytesPerFrame());
        }
    }
}
