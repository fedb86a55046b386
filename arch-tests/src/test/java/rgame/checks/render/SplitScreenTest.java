package rgame.checks.render;

import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.graphics.Band;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.Sprite;

/** Views, and the shortcuts that no game may be able to see: recording once, culling, and the index of still sprites. */
class SplitScreenTest {
    /** Overriding aroundDraw makes the tree draw a subtree afresh for each view. */
    private static final class EachView extends Node2D {
        @Override
        @SuppressWarnings("RedundantOverride") // The override itself is what is being relied on.
        protected void aroundDraw(Renderer renderer, View view) {
            super.aroundDraw(renderer, view);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 5e8})
    void eachPlayerSeesTheWorldThroughACameraUnderAHudHoweverFarApart(double apart) {
        try (var easel = new Easel(8, 4, 2)) {
            Players players = easel.game.system(Players.class);
            easel.root
                    .addNode(new PlayerLayer(players.get(1)))
                    .addNode(Easel.painter((r, view) -> r.rect(view.width() - 1, -9, 9, 10, Color.WHITE)));
            WorldView world = easel.root.addNode(new WorldView());
            world.addNode(Easel.painter((r, _) -> r.rect(1000, 0, 1, 2, Color.RED)));
            world.addNode(Easel.painter((r, _) -> r.rect(1003 + apart, 0, 9, 2, Color.GREEN)));
            easel.camera(0).lookAt(1000, 1);
            easel.camera(1).lookAt(1002 + apart, 1);
            List<String> expected = apart == 0
                    ? List.of("....R..G", "....R..G", "..R..GGW", "..R..GGG")
                    : List.of("....R...", "....R...", ".....GGW", ".....GGG");
            assertEquals(expected, easel.rows());
        }
    }

    @Test
    void aNodeThatIgnoresItsViewIsDrawnOnceForAll() {
        try (var easel = new Easel(8, 4, 4)) {
            int[] draws = {0};
            easel.root.addNode(new WorldView()).addNode(Easel.painter((r, _) -> {
                draws[0]++;
                r.rect(0, 0, 1, 1, Color.RED);
            }));
            easel.game.step();
            assertEquals(1, draws[0]);
            assertEquals(List.of("R...R...", "........", "R...R...", "........"), easel.rows());
        }
    }

    @Test
    void recordingOnceGivesThePictureOfDrawingEachViewAfresh() {
        try (var easel = new Easel(200, 160, 4)) {
            Image image = easel.image("RGB", "WRG", "BW.");
            WorldView world = easel.root.addNode(new WorldView());
            Node2D eachView = world.addNode(new EachView());
            for (int seed = 0; seed < 25; seed++) {
                var random = new Random(seed);
                for (int i = 0; i < 4; i++) {
                    easel.camera(i).lookAt(random.nextInt(120), random.nextInt(120));
                    easel.camera(i).setZoom(seed % 2 == 0 ? 1 : 1 + random.nextInt(2));
                }
                Node2D scene = world.addNode(new Node2D());
                var parents = new ArrayList<>(List.of(scene));
                for (int i = 0; i < 150; i++) {
                    Node2D parent = random.nextInt(4) > 0 ? scene : parents.get(random.nextInt(parents.size()));
                    parents.add(parent.addNode(randomNode(random, image)));
                }
                Pixels shared = easel.game.step().screenshot();
                eachView.addNode(scene);
                Pixels afresh = easel.game.step().screenshot();
                assertTrue(Arrays.stream(afresh.packed()).distinct().count() > 10);
                assertArrayEquals(afresh.packed(), shared.packed(), "seed " + seed);
                eachView.removeNode(scene);
            }
        }
    }

    private static Node2D randomNode(Random random, Image image) {
        Color color = new Color(random.nextInt() | 128);
        int kind = random.nextInt(9);
        int z = random.nextInt(-2, 3);
        Recording[] baked = {null};
        Node2D node = kind == 0
                ? new EachView()
                : kind == 1
                        ? new Node2D()
                        : Easel.painter((r, view) -> {
                            r.rect(0, 0, 9, 9, color);
                            r.z(z);
                            switch (kind) {
                                case 2 -> r.rect(3, 3, 4 + view.player().index() * 3, 4, Color.WHITE);
                                case 3 -> r.rect(3, 3, 9, 9, view.isVisible(0, 0, 30, 30) ? Color.RED : Color.GREEN);
                                case 4 -> r.text("Ag", 0, 0, color);
                                case 5 -> r.rect(r.visibleArea(new Bounds()).left() + 5, 0, 3, 3, color);
                                case 6 -> {
                                    r.clip(2, 2, 5 + view.x() / 20.0, 5);
                                    r.circle(5, 5, 9, Color.YELLOW);
                                }
                                case 7 -> {
                                    baked[0] = baked[0] != null
                                            ? baked[0]
                                            : r.record(inner -> {
                                                for (int i = 0; i < 20; i++) inner.imageAt(image, i, i);
                                            });
                                    r.replay(baked[0], view.y() / 20.0, 0);
                                }
                                default -> {
                                    r.band(Band.HUD);
                                    for (int i = 0; i < 300; i++) r.rect(i % 20, i / 20.0, 1, 1, color);
                                }
                            }
                        });
        node.setPosition(random.nextInt(-10, 130), random.nextInt(-10, 130));
        node.setZ(random.nextInt(2));
        node.addComponent(new Sprite(image)).setScale(4);
        return node;
    }

    @Test
    void theIndexOfStillSpritesNeverChangesThePicture() {
        try (var easel = new Easel(120, 120, 2)) {
            List<Image> images = List.of(easel.image("RGBW", "WRGB"), easel.image("GG", "BB"), easel.image("W"));
            WorldView world = easel.root.addNode(new WorldView());
            // The same crowd twice. A band of its own keeps each of the second's nodes out of the index.
            Node2D indexed = world.addNode(new Node2D(7, -3));
            Node2D plain = world.addNode(new Node2D(7, -3));
            var random = new Random(4);
            for (int round = 0; round < 40; round++) {
                long seed = random.nextLong();
                for (Node2D crowd : List.of(indexed, plain)) {
                    edit(crowd, new Random(seed), images, round == 0 ? 2000 : 40, crowd == plain);
                    crowd.setYSorted(round >= 30);
                }
                easel.camera(0).lookAt(random.nextInt(600), random.nextInt(600));
                easel.camera(1).lookAt(random.nextInt(600), random.nextInt(600));
                plain.setVisible(false);
                indexed.setVisible(true);
                Pixels fast = easel.game.step(5).screenshot();
                plain.setVisible(true);
                indexed.setVisible(false);
                assertArrayEquals(easel.game.step().screenshot().packed(), fast.packed(), "round " + round);
                assertTrue(easel.game.lastFrame().quads() > 10
                        && easel.game.lastFrame().quads() < 1000);
            }
        }
    }

    private static void edit(Node2D crowd, Random random, List<Image> images, int additions, boolean unindexed) {
        for (int i = 0; i < additions; i++) {
            Node2D node = crowd.addNode(new Node2D(random.nextInt(600), random.nextInt(600)));
            node.addComponent(new Sprite(images.get(random.nextInt(3)), Anchor.TOP_LEFT))
                    .setScale(3);
            if (unindexed) node.setBand(Band.WORLD);
            if (i % 3 == 0) node.addNode(new Node2D(9, 9)).addComponent(new Sprite(images.get(1)));
        }
        List<Node2D> nodes = crowd.children();
        for (int i = 0; i < 250; i++) {
            Node2D node = nodes.get(random.nextInt(nodes.size()));
            switch (random.nextInt(8)) {
                case 6 -> node.children().forEach(member -> member.setX(random.nextInt(-300, 300)));
                case 7 ->
                    node.addNode(new Node2D(random.nextInt(-200, 200), 0)).addComponent(new Sprite(images.get(0)));
                case 0 -> node.setPosition(random.nextInt(600), random.nextInt(600));
                case 1 -> node.setScale(random.nextInt(1, 8));
                case 2 -> node.requireComponent(Sprite.class).setScale(random.nextInt(1, 6));
                case 3 -> node.setZ(random.nextInt(2));
                case 4 -> node.setVisible(random.nextBoolean());
                default -> node.queueFree();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.37, 3})
    void aFollowedSpriteStaysOnItsPixelAMillionPixelsOut(double zoom) {
        try (var easel = new Easel(15, 9, 1)) {
            Node2D hero = easel.root.addNode(new WorldView()).addNode(new Node2D(1e6, -1e6));
            hero.addComponent(new Sprite(easel.image("RG", "BW"), Anchor.TOP_LEFT))
                    .setScale(1 / zoom);
            hero.addComponent(new Velocity(18, -7));
            easel.camera(0).follow(hero);
            easel.camera(0).setZoom(zoom);
            List<String> first = easel.rows();
            assertTrue(first.stream().anyMatch(row -> row.contains("RG")), first.toString());
            for (int tick = 0; tick < 100; tick++) assertEquals(first, easel.rows(), "tick " + tick);
        }
    }

    @Test
    void fourViewsTileAnOddScaledWindowWithNoGapAndTheBarsAreBlack() {
        try (var easel = new Easel(33, 21, 4, "50x36")) {
            List<Color> colors = List.of(Color.RED, Color.GREEN, Color.BLUE, Color.WHITE);
            easel.root
                    .addNode(new WorldView())
                    .addNode(Easel.painter((r, view) ->
                            r.rect(-99, -99, 999, 999, colors.get(view.player().index()))));
            List<String> rows = easel.rows();
            assertEquals(
                    32,
                    rows.stream()
                            .filter(row -> row.matches("R{24}G{26}|B{24}W{26}"))
                            .count(),
                    rows.toString());
            assertEquals(List.of(".".repeat(50), ".".repeat(50)), List.of(rows.getFirst(), rows.getLast()));
        }
    }
}
