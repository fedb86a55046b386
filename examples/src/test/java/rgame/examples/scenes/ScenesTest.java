package rgame.examples.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.SceneStack;

class ScenesTest {
    @Test
    void theSameHeroReachesTheCaveAndStandsStillUnderThePauseScreen() {
        try (GameDriver game = Examples.play(Scenes.class)) {
            Scenes.Hero hero = game.find(Scenes.Hero.class);
            assertEquals(2, hero.roomsEntered);
            assertEquals("/Scenes/Cave/Hero", hero.path());
            assertEquals(2, game.system(SceneStack.class).size());
            double x = hero.x();
            game.step(10);
            assertEquals(x, hero.x());
        }
    }
}
