package rgame.scene.route;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import rgame.scene.Node2D;
import rgame.scene.TestTree;
import rgame.scene.collision.BoxCollider;
import rgame.scene.world.GridWorld;

class NavigatorTest {
    private final Node2D walker = new Node2D(8, 8);
    private final Navigator navigator = walker.addComponent(new Navigator(120));
    private int arrivals;
    private int blocks;

    private TestTree start(GridWorld world, double boxSize) {
        var root = new Node2D();
        root.addComponent(world);
        walker.addComponent(new BoxCollider(boxSize, boxSize));
        navigator.finished().connect(() -> arrivals++);
        navigator.blocked().connect((_, _) -> blocks++);
        root.addNode(walker);
        return TestTree.start(root);
    }

    @Test
    void aBodyAsWideAsTheCorridorWalksRoundAnLAndIsNeverBlocked() {
        var tree = start(GridWorld.parse(16, "....\n###.\n###.\n"), 16);
        assertTrue(navigator.goTo(50, 47));
        tree.step(60);
        assertEquals(1, arrivals);
        assertEquals(0, blocks);
        assertEquals(56, walker.x(), 1e-9);
        assertEquals(40, walker.y(), 1e-9);

        // From right beside the corner, where one diagonal step would cut it.
        walker.setPosition(40, 8);
        assertTrue(navigator.goTo(56, 24));
        tree.step(30);
        assertEquals(2, arrivals);
        assertEquals(0, blocks);
    }

    @Test
    void openGroundIsCrossedInOneStraightLine() {
        start(new GridWorld(50, 50, 16), 10);
        navigator.goToCell(40, 30);
        navigator.finish();
        assertEquals(50 * 16, navigator.distance(), 1e-9);
    }

    @Test
    void aHopelessGoalChangesNothing() {
        var tree = start(GridWorld.parse(16, "....#.\n"), 10);
        navigator.goToCell(3, 0);
        tree.step(5);
        assertFalse(navigator.canReach(5, 0));
        assertFalse(navigator.goToCell(5, 0));
        assertFalse(navigator.goToCell(4, 0));
        assertFalse(navigator.goTo(-1e300, 0));
        tree.step(30);
        assertEquals(56, walker.x(), 1e-9);
    }

    @Test
    void finishedNeverFiresInsideGoTo() {
        var tree = start(new GridWorld(2, 2, 16), 10);
        assertTrue(navigator.goToCell(0, 0));
        assertEquals(0, arrivals);
        tree.step(3);
        assertEquals(1, arrivals);
    }

    @Test
    void itWaitsAtANewWallAndGoesOnWhenThatOpens() {
        var world = new GridWorld(6, 3, 16);
        var tree = start(world, 10);
        navigator.goToCell(5, 0);
        world.grid().setSolid(3, 0, true);
        tree.step(120);
        assertEquals(43, walker.x(), 1e-9);
        assertEquals(8, walker.y());
        world.grid().setSolid(3, 0, false);
        tree.step(60);
        assertEquals(1, arrivals);
    }

    @Test
    void smoothingDoesNotCutThroughTheMudThatTheRouteAvoids() {
        var tree = start(new GridWorld(12, 8, 16), 10);
        TerrainCost mud = (column, row) -> column >= 3 && column < 8 && row < 5 ? 20 : 1;
        navigator.withTerrain(mud).goToCell(11, 0);
        for (int tick = 0; tick < 200; tick++) {
            tree.step();
            assertEquals(1, mud.at((int) (walker.x() / 16), (int) (walker.y() / 16)));
        }
        assertEquals(1, arrivals);
    }

    @Test
    void aSceneWithNoCellsFailsWithThePathAndTheRemedy() {
        var root = new Node2D();
        walker.setName("guard");
        root.addNode(walker);
        String message = assertThrows(IllegalStateException.class, () -> TestTree.start(root))
                .getMessage();
        assertTrue(message.contains("/guard") && message.contains("Add a TileWorld or a GridWorld"), message);
    }

    @Test
    void anyBoxAtAnySpeedArrivesUnblockedWhereverARouteExists() {
        var random = new Random(11);
        int walks = 0;
        int refusals = 0;
        for (int round = 0; round < 300; round++) {
            double cellWidth = round % 2 == 0 ? 16 : 5 + random.nextDouble() * 30;
            double cellHeight = round % 2 == 0 ? 16 : 5 + random.nextDouble() * 30;
            int columns = round % 3 == 0 ? 1 + random.nextInt(3) : 1;
            int rows = round % 3 == 0 ? 1 + random.nextInt(3) : 1;
            double slack = round % 5 == 0 ? 0 : 0.95;
            var box = new BoxCollider(
                            (columns - slack * random.nextDouble()) * cellWidth,
                            (rows - slack * random.nextDouble()) * cellHeight)
                    .offset(random.nextInt(9) - 4, random.nextInt(9));
            var world = new GridWorld(24, 24, cellWidth, cellHeight);
            for (int i = random.nextInt(260 / (columns * rows)); i > 0; i--) {
                world.grid().setSolid(random.nextInt(24), random.nextInt(24), true);
            }
            for (int i = 0; i < columns * rows; i++) world.grid().setSolid(10 + i % columns, 10 + i / columns, false);
            var root = new Node2D();
            root.addComponent(world);
            var body = root.addNode(new Node2D());
            body.addComponent(box);
            var mover = body.addComponent(new Navigator(200 * Math.pow(200, random.nextDouble())));
            mover.blocked().connect((_, _) -> blocks++);
            var tree = TestTree.start(root);
            body.moveBy(
                    (10 + columns / 2.0) * cellWidth - box.centerX(), (10 + rows / 2.0) * cellHeight - box.centerY());
            double[] costs = new RouteFinderTest.Dijkstra(world.grid(), 24, 24, columns, rows, TerrainCost.EVEN)
                    .costsFrom(10, 10);
            for (int trip = 0; trip < 8; trip++) {
                int column = random.nextInt(24);
                int row = random.nextInt(24);
                boolean exists = false;
                for (int i = 0; i < columns * rows; i++) {
                    int left = column - i % columns;
                    int top = row - i / columns;
                    exists |= left >= 0 && top >= 0 && Double.isFinite(costs[top * 24 + left]);
                }
                assertEquals(exists, mover.goToCell(column, row), "round " + round);
                refusals += exists ? 0 : 1;
                // Every other trip is cut short, so that the next starts between cells.
                int ticks = trip % 2 == 0 ? random.nextInt(20) : 2000;
                for (; ticks > 0 && mover.isFollowing(); ticks--) tree.step();
                assertEquals(0, blocks, "round " + round);
                if (exists && trip % 2 == 1) {
                    walks++;
                    assertTrue(mover.isFinished(), "round " + round);
                    assertEquals(world.cellCenterX(column), box.centerX(), (columns - 1) * cellWidth / 2 + 1e-6);
                    assertEquals(world.cellCenterY(row), box.centerY(), (rows - 1) * cellHeight / 2 + 1e-6);
                }
            }
        }
        assertTrue(walks > 600 && refusals > 200, walks + " walks, " + refusals + " refusals");
    }
}
