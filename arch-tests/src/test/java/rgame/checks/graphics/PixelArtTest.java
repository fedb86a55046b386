package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.api.input.KeyCode;
import rgame.checks.graphics.Stage.Painter;
import rgame.launcher.Game;
import rgame.scene.Camera;
import rgame.scene.Component;
import rgame.scene.DrawnPose;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Sprite;

class PixelArtTest {
    /** How often the hero, and how often the ground, turned round on screen while the hero walked steadily right. */
    private record Turns(int hero, int ground) {}

    @ParameterizedTest
    @CsvSource({"0.3, 0, 0", "0.3, 0.12, 0", "0.77, 0.1, 0", "1.3, 0.05, 9"})
    void aFollowedSpriteAndTheGroundNeverStepBack(double pixelsATick, double smoothing, double deadZone) {
        assertEquals(new Turns(0, 0), walk(Game::pixelArt, pixelsATick, smoothing, deadZone));
    }

    @Test
    void withoutTheModeASmoothedCameraDoesMakeItShiver() {
        assertTrue(walk(game -> game, 0.3, 0.12, 0).hero() > 10);
    }

    @Test
    void whatAMovingNodeDrawsInWorldSpaceStandsStill() {
        try (var stage = new Stage(Backend.named("gl"), game -> game.size(64, 8).pixelArt())) {
            Node2D walker = stage.root.addNode(new Node2D());
            walker.addComponent(new Velocity(18, 0));
            walker.addComponent(new Component() {
                @Override
                protected void onDraw(Renderer renderer, View view) {
                    drawInWorldSpace(renderer);
                    renderer.rect(20.3, 2, 1, 1, Color.GREEN);
                }
            });
            for (int tick = 0; tick < 10; tick++) {
                stage.game.tick();
                assertEquals(20, column(stage.look().picture(), Color.GREEN), "tick " + tick);
            }
        }
    }

    private static Turns walk(UnaryOperator<Game> mode, double speed, double smoothing, double deadZone) {
        try (var stage = new Stage(Backend.named("gl"), game -> mode.apply(game.size(256, 8)))) {
            WorldView world = stage.root.addNode(new WorldView());
            world.addNode(new Painter(r -> r.rect(100, 2, 1, 1, Color.GREEN)));
            Node2D hero = world.addNode(new Node2D());
            // An odd width puts its corners half a pixel from its origin.
            hero.addComponent(new Sprite(stage.image("hero", 3, Color.RED, Color.RED, Color.RED)));
            hero.addComponent(new Velocity(speed * 60, 0));
            Camera camera = stage.game.system(Players.class).primary().camera();
            camera.setSmoothing(smoothing);
            camera.setDeadZone(deadZone, deadZone);
            camera.follow(hero);
            List<Integer> heroAt = new ArrayList<>();
            List<Integer> groundAt = new ArrayList<>();
            for (int tick = 0; tick < 120; tick++) {
                stage.game.tick();
                heroAt.add(column(stage.look().picture(), Color.RED));
                groundAt.add(-column(stage.picture(), Color.GREEN));
                assertEquals(camera.x(), camera.offsetX(256) + 128, 2);
            }
            return new Turns(stepsBack(heroAt), stepsBack(groundAt));
        }
    }

    private static int column(Pixels picture, Color color) {
        for (int i = 0; i < picture.packed().length; i++) {
            if (picture.packed()[i] == color.packed()) {
                return i % picture.width();
            }
        }
        throw new AssertionError("Nothing is " + color);
    }

    private static int stepsBack(List<Integer> positions) {
        int back = 0;
        for (int i = 1; i < positions.size(); i++) {
            back += positions.get(i) < positions.get(i - 1) ? 1 : 0;
        }
        return back;
    }

    @Test
    void betweenTicksTooTheHeroKeepsItsPlaceInTheView() {
        try (var stage = new Stage(Backend.named("null"), Game::pixelArt)) {
            List<Double> places = new ArrayList<>();
            var pose = new DrawnPose();
            Node2D hero = stage.root.addNode(new WorldView()).addNode(new Node2D() {
                @Override
                protected void onDraw(Renderer renderer, View view) {
                    places.add(view.toScreenX(pose.read(this).x()));
                }
            });
            hero.addComponent(new Velocity(47, 0));
            Camera camera = stage.game.system(Players.class).primary().camera();
            camera.setSmoothing(0.1);
            camera.follow(hero);
            for (int frame = 0; frame < 900; frame++) {
                (frame % 3 == 0 ? stage.game.tick() : stage.game).draw((frame % 3 + 1) / 3.0);
            }
            assertTrue(places.stream().allMatch(place -> place == Math.rint(place)), places.toString());
            assertEquals(0, stepsBack(places.stream().map(Double::intValue).toList()), places.toString());
        }
    }

    @ParameterizedTest
    @MethodSource("rgame.checks.graphics.Stage#backends")
    void evenATurnedShapeIsMadeOfWholeBigPixelsButTheOverlayIsSharp(Backend backend) {
        try (var stage = new Stage(
                backend, game -> game.size(100, 100).windowSize(420, 400).pixelArt())) {
            stage.root.addNode(new Painter(r -> {
                r.rect(0, 0, 100, 100, Color.BLUE);
                r.rotate(0.3);
                r.ellipse(50, 20, 30, 12, Color.WHITE);
            }));
            stage.look().expect(9, 0, Color.BLACK).expect(10, 0, Color.BLUE).expect(180, 135, Color.WHITE);
            assertEquals(0, offGrid(stage));
            stage.game.tap(KeyCode.F1).step();
            assertTrue(offGrid(stage.look().expect(10, 0, Color.BLUE)) > 100);
        }
    }

    private static int offGrid(Stage stage) {
        int count = 0;
        for (int y = 0; y < 400; y++) {
            for (int x = 0; x < 400; x++) {
                count += stage.at(10 + x, y).equals(stage.at(10 + (x & ~3), y & ~3)) ? 0 : 1;
            }
        }
        return count;
    }
}
