package rgame.scene.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.collision.Arena2D.WALL;
import static rgame.scene.collision.CollisionLayer.TILES;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.scene.collision.Arena2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.Collider;
import rgame.scene.world.GridWorld;

class PlatformerTest {
    private static final String FLAT = "\n\n\n\n\n\n##########";

    private Arena2D arena = new Arena2D();
    private BoxCollider box = new BoxCollider(10, 14);
    private PlatformerBody body = new PlatformerBody(120);
    private int jumps;

    /** Stands a body with its feet at a position, in a level of 16 pixel cells. */
    private void start(String level, double x, double feet) {
        arena = new Arena2D(GridWorld.parse(16, level));
        place(x, feet);
        arena.step(1);
    }

    private void place(double x, double feet) {
        box = new BoxCollider(10, 14);
        body = arena.add(x, feet - 7, new PlatformerBody(120).blockedBy(TILES, WALL), box);
        jumps = 0;
        body.jumped().connect(() -> jumps++);
    }

    private double peak() {
        double highest = box.bottom();
        for (int i = 0; i < 60; i++) {
            arena.step(1);
            highest = Math.min(highest, box.bottom());
        }
        return 96 - highest;
    }

    @Test
    void itFallsLandsOnceAndStands() {
        start(FLAT, 50, 40);
        var impacts = new ArrayList<Double>();
        body.landed().connect(impacts::add);
        assertFalse(body.isOnFloor());
        arena.step(90);
        assertEquals(96, box.bottom(), 1e-9);
        assertEquals(TILES, body.floor());
        assertEquals(1, impacts.size());
        assertEquals(Math.sqrt(2 * 1200 * 56), impacts.getFirst(), 20);
    }

    @Test
    void aHeldJumpReachesItsHeightAndATapFarLess() {
        start(FLAT, 50, 96);
        body.node().addComponent(new PlatformerController());
        arena.rig().press(KeyCode.SPACE);
        assertEquals(56, peak(), 0.1);
        arena.rig().release(KeyCode.SPACE);
        arena.rig().tap(KeyCode.SPACE);
        assertEquals(14, peak(), 2);
        assertEquals(2, jumps);
    }

    @Test
    void itKnowsWallsAndCeilings() {
        start("####\n...#\n...#\n####", 20, 48);
        body.setIntent(1);
        arena.step(20);
        assertEquals(1, body.wallSide());
        assertEquals(48, box.right(), 1e-9);
        body.jump();
        arena.step(4);
        assertTrue(body.isOnCeiling());
        assertEquals(16, box.top(), 1e-9);
        body.setIntent(0);
        arena.step(1);
        assertFalse(body.isOnCeiling() || body.isOnWall());
    }

    @Test
    void coyoteTimeAllowsOneLateJumpForATenthOfASecond() {
        for (int late : new int[] {5, 7}) {
            start("\n#", 8, 16);
            body.setIntent(1);
            while (body.isOnFloor()) arena.step(1);
            arena.step(late);
            for (int press = 0; press < 2; press++) {
                body.jump();
                arena.step(1);
            }
            assertEquals(late == 5 ? 1 : 0, jumps);
        }
    }

    @Test
    void aJumpPressedJustBeforeLandingIsKept() {
        for (int height : new int[] {3, 30}) {
            start(FLAT, 50, 96 - height);
            body.jump();
            arena.step(30);
            assertEquals(height == 3 ? 1 : 0, jumps);
        }
    }

    @Test
    void itCrossesAHillAtFullSpeedWithoutLeavingTheGround() {
        for (int direction : new int[] {1, -1}) {
            start("\n\n..../#\\.....\n.../###\\....\n############", direction > 0 ? 10.3 : 170.3, 64);
            body.setIntent(direction);
            double highest = 64;
            for (int tick = 0; tick < 80; tick++) {
                arena.step(1);
                assertTrue(body.isOnFloor() && !body.isOnWall(), "tick " + tick);
                highest = Math.min(highest, box.bottom());
            }
            assertEquals(32, highest, 1e-6);
            assertEquals(direction > 0 ? 170.3 : 10.3, box.centerX(), 1e-6);
            assertEquals(64, box.bottom(), 1e-6);
        }
    }

    @Test
    void itStandsStillOnASlopeAndOneTooSteepIsAWall() {
        start("\n../\n###", 35, 10);
        arena.step(60);
        assertEquals(35, box.centerX());
        assertEquals(24, box.bottom(), 1e-6);
        start("\n../\n###", 10, 32);
        body.maxSlope(0.5).setIntent(1);
        arena.step(60);
        assertTrue(body.isOnWall());
        assertEquals(32, box.bottom(), 1.5);
    }

    @Test
    void itRunsThroughATunnelExactlyItsOwnHeight() {
        start("..####..\n........\n########", 8, 32);
        box.setSize(10, 16);
        body.node().setY(24);
        body.setIntent(1);
        arena.step(55);
        assertEquals(118, box.centerX(), 1e-6);
    }

    @Test
    void itJumpsUpThroughAOneWayPlatformAndDropsThroughOnlyThatOne() {
        start("\n\n\n===\n===\n\n###", 20, 96);
        body.node().addComponent(new PlatformerController());
        assertFalse(body.dropThrough());
        arena.rig().press(KeyCode.SPACE);
        arena.step(60);
        assertEquals(48, box.bottom(), 1e-9);
        arena.rig().release(KeyCode.SPACE);
        arena.rig().press(KeyCode.DOWN);
        arena.rig().tap(KeyCode.SPACE);
        arena.step(60);
        assertEquals(64, box.bottom(), 1e-9);
        assertEquals(1, jumps);
    }

    @Test
    void itRidesAPlatformWhicheverOfTheTwoUpdatesFirst() {
        for (int variant = 0; variant < 4; variant++) {
            arena = new Arena2D(GridWorld.parse(16, "."));
            if (variant % 2 == 0) place(3, -4);
            var lift = variant < 2 ? new BoxCollider(40, 8, WALL) : new BoxCollider(40, 8, WALL).oneWay();
            arena.add(0, 0, lift, new PathFollow(Polyline.closed(0, 0, 0, -200, 300, -200, 100, 100), 700).looping());
            if (variant % 2 == 1) place(3, -4);
            for (int tick = 0; tick < 300; tick++) {
                arena.step(1);
                assertEquals(lift.top(), box.bottom(), 1e-6, "variant " + variant + ", tick " + tick);
                assertEquals(lift.centerX() + 3, box.centerX(), 1e-6);
                assertSame(lift, body.floor());
            }
        }
    }

    @Test
    void aPlatformThatTeleportsLeavesItsRiderToFall() {
        arena = new Arena2D(GridWorld.parse(16, "."));
        var lift = new BoxCollider(40, 8, WALL);
        arena.add(0, 0, lift);
        place(3, -4);
        arena.step(2);
        assertSame(lift, body.floor());
        lift.node().setX(500);
        lift.node().teleport();
        arena.step(5);
        assertEquals(3, box.centerX());
        assertFalse(body.isOnFloor());
    }

    @Test
    void aMovingWallShovesItAndCrushesItOnceAgainstATile() {
        start("....#\n....#\n#####", 40, 32);
        var crushers = new ArrayList<Collider>();
        body.crushed().connect(crushers::add);
        var press = arena.add(0, 20, new BoxCollider(40, 20, WALL), new Velocity(60, 0));
        arena.step(25);
        assertEquals(press.right(), box.left(), 1e-9);
        assertEquals(List.of(), crushers);
        arena.step(25);
        assertEquals(64, box.right(), 1e-9);
        assertEquals(List.of(press), crushers);
    }

    @Test
    void itPushesACrate() {
        start(FLAT, 20, 96);
        var crate = arena.add(40, 88, new BoxCollider(16, 16, WALL), new Pushable());
        body.pushes(WALL).setIntent(1);
        arena.step(30);
        assertEquals(80, box.centerX(), 1e-6);
        assertEquals(85, crate.left(), 1e-6);
    }
}
