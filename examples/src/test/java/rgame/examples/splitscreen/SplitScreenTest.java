package rgame.examples.splitscreen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.Players;

class SplitScreenTest {
    @Test
    void theReplaySeatsASecondPlayerWithAHeroACameraAndAHud() {
        try (GameDriver game = Examples.play(SplitScreen.class)) {
            List<Hero> heroes = game.findAll(Hero.class);
            Players players = game.system(Players.class);
            assertEquals(2, game.lastFrame().views());
            assertEquals(2, game.findAll(Hud.class).size());
            assertSame(heroes.get(0), players.get(0).camera().followed());
            assertSame(heroes.get(1), players.get(1).camera().followed());
            assertTrue(heroes.get(0).x() > 640, "the first is on the bridge");
            assertTrue(heroes.get(1).y() < 260, "the second has gone north");
        }
    }

    @Test
    void theRiverStopsAHeroWhoSlidesAlongItsBank() {
        try (GameDriver game = GameDriver.start(SplitScreen.game())) {
            Hero hero = game.find(Hero.class);
            hero.setPosition(600, 420);
            game.hold(KeyCode.RIGHT, 60);
            double bank = hero.x();
            assertTrue(bank < 640, "stopped at " + bank);
            game.press(KeyCode.UP).hold(KeyCode.RIGHT, 10);
            assertEquals(bank, hero.x(), 1e-9);
            assertTrue(hero.y() < 415);
        }
    }

    @Test
    void aCoinGoesToTheHeroWhoTouchesItAndMovesOn() {
        try (GameDriver game = GameDriver.start(SplitScreen.game())) {
            Hero hero = game.step(2).find(Hero.class);
            int before = hero.coins();
            Coin coin = game.find(Coin.class);
            coin.setPosition(hero.x(), hero.y());
            game.step(3);
            assertEquals(before + 1, hero.coins());
            assertNotEquals(List.of(hero.x(), hero.y()), List.of(coin.x(), coin.y()));
        }
    }

    @Test
    void aPadThatComesBackFindsItsHeroWaiting() {
        try (GameDriver game = GameDriver.start(SplitScreen.game())) {
            var pad = game.plugPad(0).tap(PadButton.A);
            game.step(2);
            pad.unplug();
            assertEquals(1, game.step(2).lastFrame().views());
            game.plugPad(0).tap(PadButton.A);
            assertEquals(2, game.step(2).lastFrame().views());
            assertEquals(2, game.findAll(Hero.class).size());
        }
    }
}
