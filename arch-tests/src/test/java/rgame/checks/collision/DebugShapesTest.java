package rgame.checks.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.api.input.KeyCode;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.DebugChannels;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.WorldView;
import rgame.scene.collision.CircleCollider;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;

/** F3, in pixels. */
class DebugShapesTest {
    private static Node2D level(boolean throughCamera) {
        var root = new Node2D();
        var cells = root.addComponent(new GridWorld(100, 100, 16));
        cells.grid().set(10, 10, CellShape.slope(0, 1));
        Node2D world = root.addNode(throughCamera ? new WorldView() : new Node2D());
        world.addNode(new Node2D(100, 50)).addNode(new Node2D(100, 50)).addComponent(new CircleCollider(10));
        return root;
    }

    private static void assertShapesAt(boolean throughCamera, int left, int top) {
        Game game = Game.of(() -> level(throughCamera)).clearColor(Color.BLACK);
        try (GameDriver driver = Requirements.device(() -> GameDriver.start(game, "--backend", "gl"))) {
            driver.system(Players.class).primary().camera().lookAt(320 + 50, 240 + 20);
            assertEquals(Color.BLACK, driver.step().screenshot().get(left + 200, top + 100));
            long hash = driver.stateHash();
            Pixels shown = driver.tap(KeyCode.F3).step().screenshot();
            assertTrue(shown.get(left + 200, top + 100).red() > 100, "the collider");
            assertTrue(shown.get(left + 173, top + 173).blue() > 100, "the slope");
            assertEquals(Color.BLACK, shown.get(left + 162, top + 162), "above the slope");
            assertEquals(hash, driver.stateHash());
            if (throughCamera) assertEquals(Color.BLACK, shown.get(173, 173), "drawn on the screen as well");
            assertEquals(Color.BLACK, driver.tap(KeyCode.F3).step().screenshot().get(left + 200, top + 100));
        }
    }

    @Test
    void collidersAndCellsShowThroughTheCamera() {
        assertShapesAt(true, -50, -20);
    }

    @Test
    void withNoWorldViewTheyShowOnTheScreen() {
        assertShapesAt(false, 0, 0);
    }

    @Test
    void aGameAddsChannelsAndAnUnknownOneIsAnError() {
        try (GameDriver driver = GameDriver.start(new Node2D())) {
            DebugChannels channels = driver.system(DebugChannels.class);
            assertThrows(IllegalArgumentException.class, () -> channels.toggle("plans"));
            channels.add("plans");
            channels.toggle("plans");
            assertTrue(channels.isOn("plans"));
            assertFalse(channels.isOn(DebugChannels.SHAPES));
        }
    }
}
