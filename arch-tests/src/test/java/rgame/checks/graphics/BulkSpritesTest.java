package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.WorldView;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.sprite.Sprite;
import rgame.scene.sprite.SpriteField;

/** Few sprites become records and many become blocks. Either way they must look as plain sprite nodes do. */
class BulkSpritesTest {
    private static GameDriver start(String backend) {
        Game game = Game.of(Node2D::new).size(320, 240).clearColor(Color.BLACK);
        return Requirements.device(() -> GameDriver.start(game, "--backend", backend));
    }

    private static Image corner(GameDriver game, int width, int height, Color color) {
        var pixels = new Pixels(width, height).fill(color);
        for (int x = 0; x < width / 2; x++) pixels.set(x, 0, Color.WHITE);
        return game.system(Assets.class).createImage("corner" + width, pixels);
    }

    @ParameterizedTest
    @CsvSource({"gl, 101", "gl, 17001", "vulkan, 101", "vulkan, 17001"})
    void aFieldLooksLikeTheSameSpritesAsNodes(String backend, int count) {
        try (GameDriver game = start(backend)) {
            var images = List.of(
                    corner(game, 6, 4, Color.ORANGE), corner(game, 4, 8, Color.CYAN), corner(game, 8, 2, Color.PINK));
            Node2D holder = game.root().addNode(new WorldView()).addNode(new Node2D(20, -10));
            holder.setAngle(0.1);
            holder.setOpacity(0.9);
            SpriteField field = holder.addNode(new SpriteField(images));
            Node2D nodes = holder.addNode(new Node2D());
            var random = new Random(5);
            for (int i = 0; i < count; i++) {
                var tint = new Color(random.nextInt() | 0x808080FF);
                Node2D node = nodes.addNode(new Node2D(random.nextInt(320), random.nextInt(240)));
                node.addComponent(new Sprite(images.get(i % 3))).setTint(tint);
                node.setAngle(random.nextDouble(-7, 7));
                node.setScale(0.5 + i % 4 * 0.5);
                field.add(node.x(), node.y());
                field.setImage(i, i % 3);
                field.setTint(i, tint);
                field.setAngle(i, node.angle());
                field.setSpriteScale(i, node.scaleX());
            }
            field.setVisible(false);
            int[] expected = game.step().screenshot().packed();
            field.setVisible(true);
            nodes.setVisible(false);
            int[] actual = game.step().screenshot().packed();
            int drawn = 0;
            int differing = 0;
            for (int i = 0; i < expected.length; i++) {
                drawn += expected[i] == Color.BLACK.packed() ? 0 : 1;
                differing += isClose(expected[i], actual[i]) ? 0 : 1;
            }
            assertTrue(drawn > 1500 && differing < drawn / 100, differing + " of " + drawn + " pixels differ");
            assertEquals(count > 16_384 ? 2 : 1, game.lastFrame().drawCalls());
        }
    }

    @ParameterizedTest
    @CsvSource({"gl, 5", "gl, 2000", "vulkan, 2000"})
    void worldParticlesStayBehindAndLocalOnesFollow(String backend, int count) {
        try (GameDriver game = start(backend)) {
            Node2D arm = game.root().addNode(new Node2D(100, 100));
            arm.setAngle(Math.PI / 2);
            Consumer<Particles> still =
                    particles -> particles.speed(0, 0).size(20, 20).burst(count);
            Node2D trailing = arm.addNode(new Node2D(50, 0));
            Node2D following = arm.addNode(new Node2D(-50, 0));
            still.accept(trailing.addComponent(
                    new Particles(count).inWorldSpace().colors(new ColorRamp(Color.RED, Color.RED))));
            still.accept(following.addComponent(
                    new Particles(count).round().colors(new ColorRamp(Color.GREEN, Color.GREEN))));
            arm.moveBy(100, 0);
            trailing.setScale(3);
            Pixels picture = game.step().screenshot();
            assertEquals(Color.RED, picture.get(109, 159));
            assertEquals(Color.BLACK, picture.get(111, 150));
            assertEquals(Color.GREEN, picture.get(207, 50));
            assertEquals(Color.BLACK, picture.get(209, 59), "a disc has no corners");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 20_000})
    void whatIsOutOfViewIsCulled(int count) {
        try (GameDriver game = start("null")) {
            SpriteField field = game.root().addNode(new SpriteField(corner(game, 4, 4, Color.RED)));
            for (int i = 0; i < count; i++) field.add(i % 100 == 0 ? 50 : 5000, 50);
            assertEquals(count / 100, game.step().lastFrame().quads());
        }
    }

    private static boolean isClose(int first, int second) {
        for (int shift = 0; shift < 32; shift += 8) {
            if (Math.abs((first >>> shift & 255) - (second >>> shift & 255)) > 4) return false;
        }
        return true;
    }
}
