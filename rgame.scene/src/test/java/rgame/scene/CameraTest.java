package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
import rgame.scene.motion.Velocity;

class CameraTest {
    private final Node2D root = new Node2D();
    private final Node2D hero = root.addNode(new Node2D(1000, 1000));
    private final Velocity velocity = hero.addComponent(new Velocity());
    private final TestTree tree = TestTree.start(root);
    private final Camera camera = tree.tree().players().primary().camera();

    private void follow() {
        camera.follow(hero);
        tree.step();
    }

    @Test
    void aCameraThatWasNeverPointedShowsTheOriginAtTheTopLeft() {
        assertEquals(0, camera.offsetX(640));
    }

    @Test
    void itFollowsWithNoLagAndResolvesForEachViewSize() {
        velocity.set(60, 0);
        follow();
        assertEquals(1001 - 320, camera.offsetX(640), 1e-9);
        assertEquals(1000 - 50, camera.offsetY(100));
        camera.setZoom(4);
        assertEquals(1001 - 80, camera.offsetX(640), 1e-9);
    }

    @Test
    void itFollowsANodeThatIsAboutToBeRevivedButNotOneRevivedSince() {
        hero.queueFree();
        tree.step();
        camera.follow(hero);
        root.addNode(hero);
        tree.step();
        assertSame(hero, camera.followed());
        hero.queueFree();
        root.removeNode(hero);
        root.addNode(hero);
        tree.step();
        assertNull(camera.followed());
    }

    @Test
    void boundsClampItAndASmallWorldStaysAtItsCorner() {
        camera.setBounds(0, 0, 1100, 300);
        follow();
        assertEquals(460, camera.offsetX(640));
        assertEquals(0, camera.offsetY(480));
        camera.clearBounds();
        assertEquals(760, camera.offsetY(480));
    }

    @Test
    void itWaitsUntilTheNodeLeavesTheDeadZone() {
        camera.setDeadZone(40, 40);
        follow();
        hero.moveBy(30, -15);
        tree.step();
        assertEquals(1010, camera.x());
        assertEquals(1000, camera.y());
    }

    @Test
    void smoothingTrailsButATeleportCuts() {
        camera.setSmoothing(0.5);
        follow();
        hero.moveBy(100, 0);
        tree.step(30);
        assertEquals(1100 - 100 / Math.E, camera.x(), 1e-6);
        hero.addComponent(new Component() {
            @Override
            protected void onUpdate(double dt) {
                hero.setX(5000);
                hero.teleport();
            }
        });
        tree.step();
        assertEquals(5000, camera.x());
    }

    @Test
    void lookAheadLeadsByTheDistanceTravelledInThatTime() {
        camera.setLookAhead(0.25);
        velocity.set(200, 0);
        follow();
        tree.step(300);
        assertEquals(50, camera.x() - hero.x(), 1e-3);
    }

    @Test
    void aShakeStaysWithinItsStrengthDiesAwayAndLeavesChanceAlone() {
        follow();
        camera.shake(8, 0.5);
        double widest = 0;
        for (int i = 0; i < 30; i++) {
            tree.step();
            widest = Math.max(widest, Math.abs(camera.offsetX(640) - 680));
        }
        assertTrue(widest > 2 && widest <= 8, "" + widest);
        assertEquals(680, camera.offsetX(640));
        assertEquals(
                new RandomSource(1).nextLong(), root.system(RandomSource.class).nextLong());
    }

    @Test
    void itStaysPutWhenItsNodeIsFreedEvenIfThatIsReused() {
        follow();
        hero.queueFree();
        tree.step();
        root.addNode(hero).setPosition(0, 0);
        tree.step();
        assertEquals(1000, camera.x());
        assertNull(camera.followed());
    }
}
