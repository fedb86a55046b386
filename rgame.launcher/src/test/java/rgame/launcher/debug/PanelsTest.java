package rgame.launcher.debug;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Renderer;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.SceneTree;
import rgame.scene.View;
import rgame.scene.motion.Velocity;

class PanelsTest {
    private static Node2D named(String name) {
        Node2D node = new Node2D();
        node.setName(name);
        return node;
    }

    @Test
    void theSamplerChargesTheNodeWhoseHookIsRunningAndAddsUpNamesakes() {
        Node2D root = new Node2D();
        try (SceneTree tree = new SceneTree(root, new SceneTree.Settings(1, 1, 0));
                NodeSampler sampler = new NodeSampler(tree::runningNode)) {
            for (String name : List.of("bat", "boss", "bat", "coin", "bat")) {
                Node2D node = root.addNode(new Node2D() {
                    @Override
                    protected void onUpdate(double dt) {
                        sampler.sample(name.equals("boss") ? 25 : 10);
                    }
                });
                node.setName(name);
            }
            tree.start();
            tree.tick(rgame.api.engine.RawInput.IDLE, 1);
            sampler.sample(1000);
            String[] names = new String[2];
            long[] nanos = new long[2];
            assertEquals(2, sampler.takeTop(names, nanos));
            assertArrayEquals(new String[] {"bat", "boss"}, names);
            assertArrayEquals(new long[] {30, 25}, nanos);
            assertEquals(0, sampler.takeTop(names, nanos));
        }
    }

    @Test
    void theTreeCountsNamesakesMarksStatesAndFitsItsSpace() {
        Node2D level = named("level");
        for (int i = 0; i < 1000; i++) {
            level.addNode(named("bat")).addComponent(new Velocity(0, 0));
        }
        level.addNode(named("menu")).setVisible(false);
        for (int i = 0; i < 50; i++) {
            level.addNode(named("wall" + i));
        }
        Node2D screen = new Node2D() {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                new TreePanel(new Panel()).draw(renderer, renderer.font(), level, 0, 0, 4 * renderer.textHeight() + 20);
            }
        };
        try (var game = GameDriver.start(screen)) {
            List<String> labels = new ArrayList<>(game.texts());
            labels.removeIf("0, 0"::equals);
            assertEquals(List.of("level", "    bat x1000  (Velocity)", "    menu hidden", "..."), labels);
        }
    }

    @Test
    void theFrameRateShowsFromTheFirstFrameAndThenCoversWholeSeconds() {
        var figures = new FrameFigures();
        try (var stats = new StatsPanel(new Panel(), new NodeSampler(() -> null));
                var game = GameDriver.start(new Node2D() {
                    @Override
                    protected void onDraw(Renderer renderer, View view) {
                        stats.draw(renderer, renderer.font(), 640, 480, figures);
                    }
                })) {
            figures.frameNanos = 20_000_000;
            assertEquals(List.of("FPS", "50"), game.texts().subList(0, 2));
            game.step(49);
            figures.frameNanos = 10_000_000;
            assertEquals("50", game.step(98).texts().get(1));
            assertEquals("100", game.texts().get(1));
        }
    }
}
