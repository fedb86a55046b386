package rgame.scene.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.scene.Node2D;
import rgame.scene.TestTree;

/** What is given in world space holds under a parent that is turned, such as a turret. */
class TurnedParentTest {
    private final Node2D turret = new Node2D(10, 20);
    private final Node2D node = turret.addNode(new Node2D());
    private final TestTree tree = TestTree.start(turret);

    TurnedParentTest() {
        turret.setAngle(1);
    }

    @Test
    void aVelocityReachesWhatItAimsAt() {
        node.addComponent(new Velocity()).aimAt(70, 100, 100);
        tree.step(60);
        assertEquals(70, node.worldX(), 1e-9);
        assertEquals(100, node.worldY(), 1e-9);
    }

    @Test
    void aFollowerFacesAlongItsPath() {
        node.addComponent(new PathFollow(Polyline.of(0, 0, 0, 100), 10).turning());
        tree.step();
        assertEquals(Math.PI / 2, node.worldAngle(), 1e-9);
    }
}
