package rgame.scene.motion;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.scene.Component;
import rgame.scene.collision.Arena2D;
import rgame.scene.collision.BoxCollider;

class PathFollowTest {
    private static final Polyline CORNER = Polyline.of(0, 0, 10, 0, 10, 0, 10, 20);

    private final Arena2D arena = new Arena2D();
    private int finishes;

    private PathFollow start(PathFollow follow, Component... others) {
        follow.finished().connect(() -> finishes++);
        return arena.add(500, 500, follow, others);
    }

    private static void assertAt(double x, double y, PathFollow follow) {
        assertArrayEquals(
                new double[] {x, y},
                new double[] {follow.node().worldX(), follow.node().worldY()},
                1e-7);
    }

    @Test
    void oneStepCrossesSegmentsAndTheEndSignalsOnce() {
        var follow = start(new PathFollow(CORNER, 900));
        assertAt(0, 0, follow);
        arena.step(1);
        assertAt(10, 5, follow);
        assertEquals(List.of(0.5, 15.0, 1.0), List.of(follow.progress(), follow.distance(), follow.headingY()));
        arena.step(1);
        assertEquals(1, finishes);
        arena.step(5);
        assertAt(10, 20, follow);
        assertEquals(List.of(1, 1.0, 0.0), List.of(finishes, follow.progress(), follow.headingY()));
    }

    @Test
    void enteringTheTreeAgainStartsAFreshWalk() {
        var follow = start(new PathFollow(CORNER, 900));
        arena.step(5);
        arena.root.removeNode(follow.node());
        arena.root.addNode(follow.node());
        assertAt(0, 0, follow);
        arena.step(5);
        assertEquals(2, finishes);
    }

    @Test
    void finishJumpsToTheEndAndFollowRestarts() {
        var follow = start(new PathFollow(60));
        arena.step(2);
        assertAt(500, 500, follow);
        follow.follow(CORNER);
        follow.finish();
        follow.finish();
        assertAt(10, 20, follow);
        assertEquals(1, finishes);
    }

    @Test
    void aLoopShuttlesAnOpenPathAndCirclesAClosedOneKeepingTheOvershoot() {
        var shuttle = start(new PathFollow(CORNER, 420).looping());
        var circle = start(new PathFollow(Polyline.closed(0, 0, 8, 0, 8, 8, 0, 8), 420).looping());
        arena.step(5);
        assertAt(10, 15, shuttle);
        assertAt(3, 0, circle);
        assertEquals(-1, shuttle.headingY());
        arena.step(4);
        assertAt(3, 0, shuttle);
        assertEquals(3, shuttle.distance(), 1e-9);
        assertEquals(0, finishes);
    }

    @Test
    void aLoopWhoseEndsDifferOnlyByRoundingStandsStill() {
        var follow = start(new PathFollow(Polyline.of(0.1 + 0.2, 0, 0.3, 0), 60).looping());
        arena.step(2);
        assertEquals(0, follow.distance(), 1e-9);
    }

    @Test
    void aBlockedFollowerWaitsAndThenGoesOn() {
        var wall = arena.add(10, 12, new BoxCollider(4, 4, Arena2D.WALL));
        var follow = start(new PathFollow(CORNER, 60).blockedBy(Arena2D.WALL), new BoxCollider(2, 2));
        arena.step(100);
        assertAt(10, 9, follow);
        assertEquals(19, follow.distance(), 1e-9);
        wall.node().queueFree();
        arena.step(11);
        assertEquals(1, finishes);
    }

    @Test
    void aPolylineMeasuresItself() {
        var triangle = Polyline.closed(0, 0, 3, 0, 3, 4);
        assertEquals(
                List.of(3, 3, 12.0, 5.0),
                List.of(triangle.count(), triangle.segments(), triangle.length(), triangle.segmentLength(2)));
        assertEquals(2, triangle.distanceTo(5, 1), 1e-9);
        Arena2D.assertRefused(() -> Polyline.of(1, 2), "two points");
    }
}
