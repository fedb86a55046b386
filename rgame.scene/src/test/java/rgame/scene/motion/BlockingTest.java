package rgame.scene.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.collision.Arena2D.ENEMY;
import static rgame.scene.collision.Arena2D.WALL;
import static rgame.scene.collision.Arena2D.assertRefused;
import static rgame.scene.collision.CollisionLayer.TILES;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.TestTree;
import rgame.scene.collision.Arena2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.world.GridWorld;
import rgame.scene.world.OccupiesCell;
import rgame.scene.world.World;

class BlockingTest {
    private static final CollisionLayer CRATE = CollisionLayer.named("crate");

    private final GridWorld cells = GridWorld.parse(10, """
            ..........#.........
            ..........#.........
            ..........#.........
            ###########.........
            ....................
            ....................
            """);
    private final Arena2D arena = new Arena2D(cells);
    private final List<String> log = new ArrayList<>();

    private CharacterBody walker(double x, double y) {
        var body = arena.add(x, y, new CharacterBody(120), new BoxCollider(8, 8));
        body.blocked().connect((blocker, axis) -> log.add(blocker.layer() + " " + axis));
        body.unblocked().connect(blocker -> log.add("clear of " + blocker.layer()));
        return body;
    }

    private Pushable crate(double x, double y) {
        return arena.add(x, y, new Pushable().blockedBy(TILES, CRATE).pushes(CRATE), new BoxCollider(8, 8, CRATE));
    }

    @Test
    void blockedFiresOnceAndStandingStillUnblocks() {
        var body = walker(90, 10);
        body.setIntent(1, 0);
        arena.step(20);
        assertEquals(96, body.node().x(), 1e-9);
        body.setIntent(0, 0);
        arena.step(3);
        assertEquals(List.of("tiles X", "clear of tiles"), log);
        assertFalse(body.wasBlocked());
    }

    @Test
    void aCornerBlocksBothAxesAtOnce() {
        walker(96, 26).setIntent(1, 1);
        arena.step(2);
        assertEquals(List.of("tiles BOTH"), log);
    }

    @Test
    void aBodyIsKeptInTheWorldUnlessToldOtherwise() {
        var body = walker(10, 10);
        body.setIntent(-1, 0);
        arena.step(20);
        assertEquals(List.of("bounds X"), log);
        assertEquals(4, body.node().x(), 1e-9);
        body.blockedBy(TILES);
        arena.step(10);
        assertEquals(-16, body.node().x(), 1e-9);
    }

    @Test
    void tilesBlockWithNoCollisionWorld() {
        var root = new Node2D();
        root.addComponent(GridWorld.parse(10, "..#"));
        var node = root.addNode(new Node2D(5, 5));
        node.addComponent(new Velocity(600, 0).blockedBy(TILES));
        node.addComponent(new BoxCollider(4, 4));
        TestTree.start(root).step(5);
        assertEquals(18, node.x(), 1e-9);
    }

    @Test
    void aBlockedPairStopsFlushAndReportsNoContact() {
        var other = arena.add(50.1, 10, new BoxCollider(7.3, 8, ENEMY));
        other.hit().connect(hit -> log.add("hit"));
        var body = walker(10.3, 10).blockedBy(ENEMY);
        body.setIntent(1, 0);
        arena.step(40);
        assertEquals(List.of("enemy X"), log);
        assertEquals(other.left(), body.node().x() + 4, 1e-9);
    }

    @Test
    void circlesOtherLayersAndExistingOverlapsDoNotBlock() {
        arena.add(30, 10, new CircleCollider(6, ENEMY));
        arena.add(50, 10, new BoxCollider(6, 6, WALL));
        arena.add(13, 10, new BoxCollider(6, 6, ENEMY));
        var body = walker(10, 10).blockedBy(ENEMY, CollisionLayer.DEFAULT);
        body.setIntent(1, 0);
        arena.step(30);
        assertEquals(70, body.node().x(), 1e-9);
    }

    @Test
    void twoFastMoversMeetWithoutOverlapping() {
        for (int speed : new int[] {600, 6000, 60_000}) {
            var left = arena.add(0, speed, new BoxCollider(8, 8, ENEMY), new Velocity(speed, 0).blockedBy(ENEMY));
            var right = arena.add(1003, speed, new BoxCollider(8, 8, ENEMY), new Velocity(-speed, 0).blockedBy(ENEMY));
            arena.step(60);
            assertEquals(left.right(), right.left(), 1e-9);
        }
    }

    @Test
    void aBlockedStepWorksInWorldSpaceUnderATurnedParent() {
        var parent = arena.root.addNode(new Node2D(50, 10));
        parent.setAngle(1);
        var body = walker(0, 0);
        parent.addNode(body.node());
        body.setIntent(1, 0);
        arena.step(60);
        assertEquals(96, body.node().worldX(), 1e-7);
        assertEquals(10, body.node().worldY(), 1e-7);
    }

    @Test
    void aLongSlantedStepDoesNotGoRoundWhatLiesOnItsLine() {
        arena.add(200, 200, new BoxCollider(2, 2, WALL));
        var body = walker(100, 100).blockedBy(WALL);
        TriedMove tried = body.tryMove(300, 300, new TriedMove());
        assertTrue(tried.isBlocked());
        assertFalse(body.move(300, 300));
        assertEquals(100 + tried.dx(), body.node().x(), 1e-9);
        assertEquals(100 + tried.dy(), body.node().y(), 1e-9);
    }

    @Test
    void aWallThatMovedEarlierInTheTickBlocksWhereItNowIs() {
        for (int i = 0; i < 20; i++) arena.add(-500, 20 * i, new BoxCollider(4, 4, WALL));
        var wall = arena.add(300, 400, new BoxCollider(4, 4, WALL), new Velocity(0, -3000));
        var body = walker(292, 300).blockedBy(WALL);
        arena.step(1);
        body.setIntent(1, 0);
        body.setSpeed(600);
        arena.step(1);
        assertEquals(wall.left() - 4, body.node().x(), 1e-9);
    }

    @Test
    void aTriedMoveChangesNothing() {
        var body = walker(90, 10);
        TriedMove tried = body.tryMove(50, 5, new TriedMove());
        assertEquals(List.of(6.0, 5.0), List.of(tried.dx(), tried.dy()));
        assertEquals(TILES, tried.blockerX());
        assertNull(tried.blockerY());
        assertTrue(body.canMove(6, 0));
        assertFalse(body.canMove(0, 17));
        arena.step(1);
        assertEquals(90, body.node().x());
        assertEquals(List.of(), log);
    }

    @Test
    void anOccupiedCellBlocksUntilItsLastOccupantLeaves() {
        var body = walker(15, 15);
        var first = arena.add(0, 0, new OccupiesCell(3, 1));
        var second = arena.add(0, 0, new OccupiesCell(3, 1));
        arena.root.removeNode(first.node());
        assertFalse(body.canMove(30, 0));
        second.moveTo(3, 0);
        assertTrue(body.canMove(30, 0));
    }

    @Test
    void aCrateGoesAsFarAsItsOwnBlockersAllowAndThePusherFollows() {
        var crate = crate(60, 10);
        var body = walker(40, 10).blockedBy(CRATE).pushes(CRATE);
        body.setIntent(1, 0);
        arena.step(15);
        assertEquals(70, body.node().x(), 1e-9);
        assertEquals(List.of(), log);
        arena.step(40);
        assertEquals(96, crate.node().x(), 1e-9);
        assertEquals(88, body.node().x(), 1e-9);
        assertEquals(List.of("crate X"), log);
    }

    @Test
    void aChainOfFourMovesAndOneOfFiveDoesNot() {
        for (int length : new int[] {4, 5}) {
            for (int i = 1; i <= length; i++) crate(8 * i, 100 * length);
            var body = walker(0, 100 * length).blockedBy(CRATE).pushes(CRATE);
            body.setIntent(1, 0);
            arena.step(5);
            assertEquals(length == 4 ? 10 : 0, body.node().x(), 1e-9);
        }
    }

    @Test
    void twoCratesSideBySideMoveTogetherAndASuspendedOneIsAWall() {
        var upper = crate(20, 96);
        var lower = crate(20, 104);
        var body = walker(12, 100).blockedBy(CRATE).pushes(CRATE);
        body.setIntent(1, 0);
        arena.step(5);
        assertEquals(List.of(30.0, 30.0), List.of(upper.node().x(), lower.node().x()));
        upper.node().suspend();
        lower.node().suspend();
        arena.step(5);
        assertEquals(22, body.node().x(), 1e-9);
    }

    private static void startWith(Component... components) {
        var root = new Node2D();
        var node = root.addNode(new Node2D());
        node.setName("Hero");
        for (Component each : components) (each instanceof World ? root : node).addComponent(each);
        TestTree.start(root);
    }

    @Test
    void aMissingSiblingOrSystemFailsAtAttachWithThePathAndTheRemedy() {
        assertRefused(() -> startWith(new World(9, 9), new CharacterBody(1)), "/Hero", "Add a BoxCollider");
        assertRefused(() -> startWith(new BoxCollider(1, 1), new Velocity().blockedBy(TILES)), "/Hero", "GridWorld");
        assertRefused(
                () -> startWith(new BoxCollider(1, 1), new Velocity().blockedBy(WALL)), "/Hero", "CollisionWorld");
        assertRefused(() -> startWith(new ScreenWrap()), "/Hero", "Add a World");
        assertRefused(() -> startWith(new PlayerController()), "/Hero", "CharacterBody");
        assertRefused(() -> startWith(new ThrustController(1, 1, 1)), "/Hero", "Velocity");
        assertRefused(() -> startWith(new Velocity().pushes(WALL)), "/Hero", "blockedBy");
        assertRefused(() -> new CharacterBody(Double.NaN), "speed");
    }

    @Test
    void boundsWrappingAndDespawningExcludeEachOther() {
        assertRefused(() -> startWith(new World(9, 9), new ScreenWrap(), new DespawnOffscreen()), "Keep one");
        assertRefused(
                () -> startWith(new World(9, 9), new ScreenWrap(), new BoxCollider(1, 1), new CharacterBody(1)),
                "leave BOUNDS out");
    }
}
