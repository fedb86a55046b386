package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TransformTest {
    private final Node2D root = new Node2D();
    private final Node2D container = root.addNode(new Node2D(100, 40));
    private final Node2D child = container.addNode(new Node2D(10, 5));

    @Test
    void aWorldSetterWritesTheLocalPosition() {
        child.setWorldX(250);
        assertEquals(150, child.x());
        assertEquals(250, child.worldX());
        assertEquals(45, child.worldY());
    }

    @Test
    void aNodeWithNoParentHasItsOwnTransformAsItsWorldTransform() {
        root.setWorldPosition(3, 4);
        root.setAngle(1);
        assertEquals(3, root.x());
        assertEquals(4, root.worldY());
        assertEquals(1, child.worldAngle());
    }

    @Test
    void aParentsTurnIsClockwiseOnScreen() {
        container.setAngle(Math.PI / 2);
        assertEquals(95, child.worldX(), 1e-12);
        assertEquals(50, child.worldY(), 1e-12);
        child.setWorldY(0);
        assertEquals(95, child.worldX(), 1e-12);
        assertEquals(0, child.worldY(), 1e-12);
    }

    @Test
    void elevationAndScaleAreNotPartOfTheTransform() {
        container.setElevation(18);
        container.setScale(3);
        assertEquals(40, container.worldY());
        assertEquals(45, child.worldY());
    }

    @Test
    void aPausedNodeFollowsAMovingAncestor() {
        child.setPaused(true);
        assertEquals(110, child.worldX());
        root.moveBy(5, 0);
        assertEquals(115, child.worldX());
    }

    @Test
    void whatIsNotANumberIsRefusedWithThePath() {
        child.setName("hero");
        var error = assertThrows(IllegalArgumentException.class, () -> child.setX(Double.NaN));
        assertTrue(error.getMessage().startsWith("/Node2D/Node2D/hero"), error.getMessage());
        assertThrows(IllegalArgumentException.class, () -> child.moveBy(0, 0, Double.POSITIVE_INFINITY));
        assertThrows(IllegalArgumentException.class, () -> child.setAngle(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> child.setSize(-1, 1));
        assertThrows(IllegalArgumentException.class, () -> child.setOpacity(1.5));
        assertEquals(10, child.x());
    }

    @Test
    void worldTransformsAreNeverStaleUnderRandomEdits() {
        var random = new Random(3);
        var nodes = new ArrayList<Node2D>();
        for (int i = 0; i < 30; i++) nodes.add(new Node2D());
        for (int step = 0; step < 20_000; step++) {
            Node2D node = nodes.get(random.nextInt(30));
            Node2D other = nodes.get(random.nextInt(30));
            double value = random.nextDouble(-50, 50);
            switch (random.nextInt(7)) {
                case 0 -> node.setPosition(value, -value / 3);
                case 1 -> node.setAngle(value);
                case 2 -> node.moveBy(1, value, 0.1);
                case 3 -> {
                    if (node.parent() != null) node.parent().removeNode(node);
                }
                case 4 -> {
                    double y = node.worldY();
                    node.setWorldX(value);
                    assertArrayEquals(new double[] {value, y}, new double[] {node.worldX(), node.worldY()}, 1e-6);
                }
                default -> {
                    if (!isUnder(other, node)) other.addNode(node);
                }
            }
            assertArrayEquals(world(other), new double[] {other.worldX(), other.worldY(), other.worldAngle()}, 1e-6);
        }
    }

    static boolean isUnder(Node2D node, Node2D ancestor) {
        return node != null && (node == ancestor || isUnder(node.parent(), ancestor));
    }

    private static double[] world(Node2D node) {
        if (node == null) return new double[3];
        double[] p = world(node.parent());
        double cos = Math.cos(p[2]);
        double sin = Math.sin(p[2]);
        return new double[] {
            p[0] + node.x() * cos - node.y() * sin, p[1] + node.x() * sin + node.y() * cos, p[2] + node.angle()
        };
    }
}
