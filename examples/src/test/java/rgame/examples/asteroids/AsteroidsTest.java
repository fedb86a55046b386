package rgame.examples.asteroids;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.examples.Examples;
import rgame.examples.shell.Puppeteer;
import rgame.launcher.GameDriver;
import rgame.launcher.Saves;

class AsteroidsTest {
    @Test
    void theReplayClearsEveryWaveAndSetsTheHighScore() {
        try (GameDriver game = Examples.play(Asteroids.class, "--no-draw")) {
            assertTrue(Puppeteer.showsResult(game), "The replay no longer wins. Run AsteroidsBot to write it anew.");
            Battle battle = game.find(Battle.class);
            assertTrue(battle.ships() > 0 && battle.wave() > Battle.WAVES);
            assertEquals((3 + 4 + 5 + 6) * (1 + 2 + 4), game.timesPlayed("crack"));
            assertEquals(
                    battle.score(),
                    game.system(Saves.class)
                            .load(HighScore.TYPE, HighScore.SLOT)
                            .points());
        }
    }

    @Test
    void continueStartsTheWaveThatWasReached() {
        try (GameDriver game = Puppeteer.replaying(Asteroids.game(), Asteroids.class)) {
            Puppeteer.tickUntil(game, () -> game.timesPlayed("wave") == 2);
            try (GameDriver later = Puppeteer.continuing(Asteroids.game(), game, Flight.TYPE, Flight.SLOT)) {
                assertEquals(2, later.find(Battle.class).wave());
                assertEquals(
                        game.find(Battle.class).score(),
                        later.find(Battle.class).score());
            }
        }
    }

    @Test
    void aPilotWhoNeverFiresLosesEveryShip() {
        try (GameDriver game = GameDriver.start(Asteroids.game())) {
            game.step().tap(KeyCode.RETURN).step(60).press(KeyCode.UP);
            Puppeteer.tickUntil(game, () -> Puppeteer.showsResult(game));
            assertEquals(0, game.find(Battle.class).ships());
            assertTrue(game.step().texts().contains("Lost among the rocks"));
        }
    }

    @Test
    void flyingAndFiringAllocateNothing() {
        try (GameDriver game = GameDriver.start(Asteroids.game())) {
            game.step()
                    .tap(KeyCode.RETURN)
                    .step(60)
                    .press(KeyCode.SPACE)
                    .press(KeyCode.LEFT)
                    .press(KeyCode.UP);
            game.assertNoAllocation();
            assertFalse(Puppeteer.showsResult(game));
        }
    }

    @Test
    void aFlightThatEndsWithNoRocksLeftCannotBeContinued() {
        try (GameDriver game = GameDriver.start(Asteroids.game())) {
            game.step().find(Asteroids.class).play(new Battle(new Flight(1, 0, 0)));
            game.step(240);
            assertEquals(List.of(HighScore.SLOT), game.system(Saves.class).slots());
        }
    }
}
