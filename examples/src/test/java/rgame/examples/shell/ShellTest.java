package rgame.examples.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.api.audio.Audio;
import rgame.api.input.KeyCode;
import rgame.api.input.StandardActions;
import rgame.examples.adventure.Adventure;
import rgame.examples.asteroids.Asteroids;
import rgame.examples.platformer.Platformer;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Players;
import rgame.scene.SceneStack;
import rgame.scene.i18n.Translations;
import rgame.scene.input.InputMap;

/** The menus, as a player of each game meets them. */
class ShellTest {
    static Stream<Game> games() {
        return Stream.of(Adventure.game(), Platformer.game(), Asteroids.game());
    }

    @ParameterizedTest
    @MethodSource("games")
    void optionsAndBindingsSetWhilePausedOutliveTheRun(Game settings) {
        GameDriver game = GameDriver.start(settings);
        try {
            game.step().tap(KeyCode.RETURN).step(60);
            press(game, KeyCode.ESCAPE);
            assertTrue(game.texts().contains("Paused"));
            press(game, KeyCode.DOWN, KeyCode.RETURN, KeyCode.LEFT);
            double music = game.system(Audio.class).volume(Audio.MUSIC);
            assertTrue(music < 0.7);
            press(game, KeyCode.DOWN, KeyCode.DOWN, KeyCode.LEFT);
            assertTrue(game.texts().contains("Optionen"), game.texts().toString());
            press(game, KeyCode.DOWN, KeyCode.DOWN, KeyCode.RETURN, KeyCode.RETURN);
            assertTrue(game.texts().containsAll(List.of("Drücke eine Taste …", "Leertaste")));
            press(game, KeyCode.J);
            InputMap rebound = game.system(Players.class).primary().inputMap();
            assertNotEquals(Shell.INPUT.binding(StandardActions.MOVE_X), rebound.binding(StandardActions.MOVE_X));
            press(game, KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.ESCAPE);
            assertTrue(game.system(SceneStack.class).top() instanceof Pausable);
            press(game, KeyCode.ESCAPE, KeyCode.DOWN, KeyCode.DOWN, KeyCode.RETURN);
            assertTrue(game.step(60).texts().contains("Fortsetzen"));
            assertEquals(1, game.system(SceneStack.class).size());

            game = game.restart().step(2);
            assertTrue(game.texts().contains("Fortsetzen"));
            assertEquals(music, game.system(Audio.class).volume(Audio.MUSIC));
            assertEquals(rebound, game.system(Players.class).primary().inputMap());
            assertEquals(List.of(), game.system(Translations.class).missingKeys("de"));
        } finally {
            game.close();
        }
    }

    private static void press(GameDriver game, KeyCode... keys) {
        for (KeyCode key : keys) game.tap(key).step(3);
    }
}
