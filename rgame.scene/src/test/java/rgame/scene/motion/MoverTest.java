package rgame.scene.motion;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.collision.CollisionLayer.BOUNDS;
import static rgame.scene.collision.CollisionLayer.TILES;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.collision.Arena2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.interact.Targeting;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;
import rgame.scene.world.World;

class MoverTest {
    private final Arena2D arena = new Arena2D(new World(-50, -50, 200, 200));

    private static void assertAt(double x, double y, Component component) {
        assertArrayEquals(
                new double[] {x, y},
                new double[] {component.node().worldX(), component.node().worldY()},
                1e-7);
    }

    @Test
    void aVelocityMovesAndSpins() {
        var velocity = arena.add(0, 0, new Velocity(30, -40, 2));
        arena.step(30);
        assertAt(15, -20, velocity);
        assertEquals(1, velocity.node().angle(), 1e-9);
        assertEquals(-0.8, velocity.headingY(), 1e-9);
    }

    @Test
    void aVelocityAcceleratesThenDragsThenCapsThenMoves() {
        var velocity = arena.add(
                0, 0, new Velocity(60, 0).acceleration(3600, 0).drag(30).maxSpeed(90));
        arena.step(1);
        assertAt(1, 0, velocity);
        velocity.drag(0);
        arena.step(1);
        assertAt(2.5, 0, velocity);
        velocity.drag(1000);
        arena.step(1);
        assertEquals(0, velocity.vx());
    }

    @Test
    void beingBlockedLeavesTheVelocityAloneUntilAListenerBouncesIt() {
        var velocity = arena.add(0, 0, new Velocity(600, 0).blockedBy(BOUNDS), new BoxCollider(10, 10));
        arena.step(30);
        assertEquals(600, velocity.vx());
        velocity.blocked().connect((blocker, axis) -> velocity.bounce(axis));
        velocity.setVx(-600);
        arena.step(22);
        assertAt(-25, 0, velocity);
    }

    @Test
    void keysWalkABodyNoFasterOnADiagonalWhicheverIsAddedFirst() {
        var first = arena.add(0, 0, new CharacterBody(60), new BoxCollider(4, 4), new PlayerController());
        var second = arena.add(0, 0, new PlayerController(), new BoxCollider(4, 4), new CharacterBody(60));
        arena.rig().input.press(Device.KEYBOARD, KeyCode.RIGHT);
        arena.rig().input.press(Device.KEYBOARD, KeyCode.DOWN);
        arena.step(60);
        assertAt(60 / Math.sqrt(2), 60 / Math.sqrt(2), first);
        assertAt(first.node().x(), first.node().y(), second);
    }

    @Test
    void aBodyForgetsItsIntentOnEnteringTheTree() {
        var body = arena.add(0, 0, new CharacterBody(60), new BoxCollider(4, 4));
        body.setIntent(1, 0);
        arena.root.removeNode(body.node());
        arena.root.addNode(body.node());
        arena.step(5);
        assertAt(0, 0, body);
    }

    @Test
    void aShipFacesUpAtAngleZeroAndKeepsToItsTopSpeed() {
        var velocity = arena.add(0, 0, new Velocity(), new ThrustController(3, 600, 100));
        arena.rig().press(KeyCode.UP);
        assertArrayEquals(new double[] {0, -10}, new double[] {velocity.vx(), velocity.vy()}, 1e-9);
        arena.rig().press(KeyCode.RIGHT);
        arena.step(29);
        assertEquals(1.5, velocity.node().angle(), 1e-9);
        assertEquals(100, velocity.speed(), 1e-9);
        assertTrue(velocity.vx() > 0);
        velocity.node().removeComponent(ThrustController.class);
        assertEquals(
                List.of(0.0, 0.0, Double.POSITIVE_INFINITY),
                List.of(velocity.spin(), velocity.accelerationX(), velocity.maxSpeed()));
    }

    @Test
    void codeCanSteerAShipAndDragSlowsIt() {
        var velocity = new Velocity();
        var ship = arena.add(0, 0, new ThrustController(3, 600, 1000).drag(6).steer(0, -1), velocity);
        arena.rig().press(KeyCode.UP);
        assertEquals(9, velocity.vy(), 1e-9);
        ship.steer(0, 0);
        arena.step(1);
        assertEquals(8.1, velocity.vy(), 1e-9);
    }

    /** The ticks, out of 200, in which a wanderer drew random numbers. */
    private List<Integer> rolls(double speed) {
        var ticks = new ArrayList<Integer>();
        var random = new Random(5) {
            private static final long serialVersionUID = 1;

            @Override
            public int nextInt(int bound) {
                ticks.add(arena.rig().tree.tree().ticks());
                return 0;
            }
        };
        arena.add(
                0,
                0,
                new WanderController(random).changeInterval(1, 1).idleChance(0),
                new CharacterBody(speed),
                new BoxCollider(4, 4));
        arena.step(130);
        return ticks;
    }

    @Test
    void aWandererRollsOnItsFirstTickAndOnTimeout() {
        assertEquals(List.of(1, 61, 121), rolls(1));
    }

    @Test
    void aWandererRollsAfterAStepCutShort() {
        assertEquals(List.of(1, 16), rolls(600).subList(0, 2));
    }

    @Test
    void wanderingRepeatsFromTheSeedAndUsesAllNineChoices() {
        var other = new Arena2D(new World(-50, -50, 200, 200));
        var one = arena.add(0, 0, new CharacterBody(40), new BoxCollider(4, 4), new WanderController());
        var two = other.add(0, 0, new CharacterBody(40), new BoxCollider(4, 4), new WanderController());
        var choices = new HashSet<List<Double>>();
        for (int i = 0; i < 200; i++) {
            arena.step(60);
            other.step(60);
            choices.add(List.of(one.headingX(), one.headingY()));
        }
        assertAt(one.node().x(), one.node().y(), two);
        assertEquals(9, choices.size());
    }

    @Test
    void wrappingAndDespawningUseTheWorldsBoundsAndAMargin() {
        var wrapped = arena.add(-55, 160, new ScreenWrap(10));
        var freed = arena.add(0, 159, new DespawnOffscreen(10));
        var own = arena.add(21, -1, new ScreenWrap(20, 30, 0));
        arena.step(1);
        assertAt(-55, 160, wrapped);
        assertAt(0, 30, own);
        assertTrue(freed.node().isInTree());
        wrapped.node().setPosition(-61, 161);
        freed.node().setY(161);
        arena.step(1);
        assertAt(160, -60, wrapped);
        assertFalse(freed.node().isInTree());
    }

    @Test
    void facingKeepsTheLastHeadingAndFortyFiveDegreesIsInFront() {
        var velocity = new Velocity(-60, 0);
        var facing = arena.add(1, 0, new Facing(), velocity);
        arena.step(1);
        velocity.set(0, 0);
        arena.step(5);
        assertEquals(-1, facing.x());
        assertTrue(facing.isInFront(-10, 10));
        assertFalse(facing.isInFront(-10, 10.01));
    }

    @Test
    void whatAMoverHoldsIsInTheStateHash() {
        var velocity = arena.add(0, 0, new Velocity());
        long before = arena.rig().tree.tree().stateHash();
        velocity.setVx(1);
        assertNotEquals(before, arena.rig().tree.tree().stateHash());
    }

    @Test
    void aBusySceneAllocatesNothingOnceWarm() {
        var cells = new GridWorld(30, 30, 16);
        cells.grid().fill(5, 20, 10, 1, CellShape.slope(0, 0.5));
        var busy = new Arena2D(cells);
        var wall = Arena2D.WALL;
        for (int i = 0; i < 20; i++) {
            var ball = busy.add(20 * i, 9, new CircleCollider(9).swept(), new Velocity(90 + i, 400), new ScreenWrap());
            ball.hit().connect(other -> {});
            busy.add(
                    22 * i + 9,
                    40,
                    new CharacterBody(90).blockedBy(TILES, BOUNDS, wall),
                    new BoxCollider(9, 9, wall),
                    new WanderController(),
                    new Facing(),
                    new Targeting(90).inFront());
            busy.add(
                            22 * i + 9,
                            90,
                            new PlatformerBody(9).blockedBy(TILES, BOUNDS, wall),
                            new BoxCollider(9, 9),
                            new Targeting(90).scoring(Node2D::x))
                    .setIntent(1);
            busy.add(
                    0, 0, new PathFollow(Polyline.of(0, 0, 99, i), 70).looping().turning());
            busy.add(0, 0, new ThrustController(1, 9, 9).steer(1, 1), new Velocity());
        }
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // A list may still grow now and then, as the crowd finds a new way to stand.
        for (int round = 0; round < 12 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            busy.step(200);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
