package rgame.scene.collision;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.collision.Arena2D.ENEMY;
import static rgame.scene.collision.Arena2D.HERO;
import static rgame.scene.collision.CollisionLayer.TILES;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.scene.Node2D;
import rgame.scene.motion.Mover;
import rgame.scene.motion.PathFollow;
import rgame.scene.motion.Velocity;
import rgame.scene.world.GridWorld;

class QueryTest {
    private final Arena2D arena = new Arena2D(GridWorld.parse(10, """
            ......#
            ...=...
            ../....
            """));
    private final CollisionWorld world = arena.world;
    private final List<Collider> out = new ArrayList<>();
    private final RayHit hit = new RayHit();

    @Test
    void aRangeMeasuresToTheCentreAndADiscToTheShape() {
        var big = arena.add(30, 0, new CircleCollider(25));
        assertEquals(List.of(), world.queryCircle(0, 0, 29, ColliderFilter.any(), out));
        assertEquals(List.of(big), world.queryCircle(0, 0, 30, ColliderFilter.any(), out));
        assertEquals(List.of(big), world.queryDisc(0, 0, 6, ColliderFilter.any(), out));
    }

    @Test
    void filtersChooseByLayerComponentAndNode() {
        var self = arena.add(0, 0, new CircleCollider(1, ENEMY), new Velocity());
        var hero = arena.add(1, 0, new CircleCollider(1, HERO), new Velocity());
        arena.add(2, 0, new CircleCollider(1, ENEMY));
        var moving = arena.add(3, 0, new CircleCollider(1, ENEMY), new Velocity());
        assertSame(moving, world.nearest(0, 0, 9, ENEMY.with(Velocity.class).except(self.node())));
        assertSame(hero, world.nearest(0, 0, 9, ColliderFilter.on(HERO, ENEMY).except(self.node())));
    }

    @Test
    void freedNodesAreSkipped() {
        arena.add(0, 0, new CircleCollider(1)).node().queueFree();
        assertNull(world.nearest(0, 0, Double.POSITIVE_INFINITY, ColliderFilter.any()));
    }

    @Test
    void aCellIsEmptyUnlessAColliderOverlapsIt() {
        arena.add(15, 5, new BoxCollider(10, 10));
        assertFalse(world.isCellEmpty(1, 0, ColliderFilter.any()));
        assertTrue(world.isCellEmpty(2, 0, ColliderFilter.any()));
    }

    @Test
    void aRayStopsAtTheNearerOfACellAndACollider() {
        var behind = arena.add(100, 5, new BoxCollider(4, 4));
        assertTrue(world.raycast(-500, 5, 500, 5, ColliderFilter.any(), hit));
        assertEquals(TILES, hit.blocker());
        assertArrayEquals(
                new double[] {60, 560, -1, 0},
                new double[] {hit.x(), hit.distance(), hit.normalX(), hit.normalY()},
                1e-9);
        world.raycastColliders(0, 5, 500, 5, ColliderFilter.any(), hit);
        assertSame(behind, hit.collider());
        var before = arena.add(30, 5, new CircleCollider(4));
        world.raycast(0, 5, 500, 5, ColliderFilter.any(), hit);
        assertSame(before, hit.collider());
        assertEquals(26, hit.x(), 1e-9);
    }

    @Test
    void aRayMeetsASlopeOnItsFaceAndPassesOneWayCells() {
        assertTrue(world.raycast(24, 0, 24, 100, ColliderFilter.any(), hit));
        assertEquals(26, hit.y(), 1e-9);
        assertEquals(-Math.sqrt(0.5), hit.normalY(), 1e-9);
        assertFalse(world.raycast(35, 0, 35, 1e9, ColliderFilter.any(), hit));
    }

    @Test
    void theTravelTestRefusesALineThatClipsACorner() {
        var cells = GridWorld.parse(16, "...\n.#.\n...");
        assertTrue(CellSweep.canTravel(cells, 2, 4, 12, 12, 32, 0));
        assertFalse(CellSweep.canTravel(cells, 2, 2, 12, 12, 32, 6));
        assertFalse(CellSweep.canTravel(cells, 2, 2, 12, 12, 32, 32));
    }

    private void addCrowd() {
        for (int i = 0; i < 40; i++) arena.add(i * 20, 500, new BoxCollider(4, 4, ENEMY));
    }

    @Test
    void aColliderIsFoundAtOnceWhereverItOrItsParentJumps() {
        addCrowd();
        Node2D carrier = arena.root.addNode(new Node2D());
        var rider = carrier.addNode(new Node2D(100, 0)).addComponent(new CircleCollider(2, ENEMY));
        arena.step(2);
        for (int jump = 1; jump < 4; jump++) {
            assertEquals(List.of(), world.queryDisc(1000 * jump, 0, 5, ENEMY, out));
            rider.node().setWorldPosition(1000 * jump, 0);
            assertEquals(List.of(rider), world.queryDisc(1000 * jump, 0, 5, ENEMY, out));
        }
        arena.step(1);
        assertEquals(List.of(), world.queryDisc(0, 3000, 5, ENEMY, out));
        carrier.setAngle(Math.PI / 2);
        assertEquals(List.of(rider), world.queryDisc(0, 3000, 5, ENEMY, out));
    }

    @Test
    void aWallThatHasJustJumpedInTheWayStopsAMover() {
        addCrowd();
        var wall = arena.add(-900, -900, new BoxCollider(4, 40, ENEMY));
        var mover = arena.add(200, 200, new Velocity().blockedBy(ENEMY), new BoxCollider(4, 4));
        arena.step(2);
        assertTrue(mover.canMove(50, 0));
        wall.node().setPosition(220, 200);
        assertFalse(mover.move(50, 0));
        assertEquals(216, mover.node().x());
    }

    @Test
    void aFilterByComponentTakesANodeThatHasSeveral() {
        var both = arena.add(0, 0, new CircleCollider(1), new Velocity(), new PathFollow(1));
        assertSame(both, world.nearest(0, 0, 9, ColliderFilter.any().with(Mover.class)));
    }

    @Test
    void aMoverTakesUpTheBoxThatReplacesItsOwn() {
        var mover = arena.add(40, 5, new Velocity().blockedBy(TILES), new BoxCollider(8, 8));
        mover.node().removeComponent(BoxCollider.class);
        mover.node().addComponent(new BoxCollider(2, 2));
        assertFalse(mover.move(100, 0));
        assertEquals(59, mover.node().x());
    }
}
