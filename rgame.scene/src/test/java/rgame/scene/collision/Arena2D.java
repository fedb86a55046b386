package rgame.scene.collision;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;
import rgame.scene.Component;
import rgame.scene.InputRig;
import rgame.scene.Node2D;
import rgame.scene.Players;

/** A running scene with a collision world, for tests to put things in. */
public final class Arena2D {
    public static final CollisionLayer HERO = CollisionLayer.named("hero");
    public static final CollisionLayer ENEMY = CollisionLayer.named("enemy");
    public static final CollisionLayer WALL = CollisionLayer.named("wall");

    private final InputRig rig = new InputRig(new Players());
    public final Node2D root = rig.root;
    public final CollisionWorld world = root.addComponent(new CollisionWorld());

    public Arena2D(Component... systems) {
        for (Component system : systems) root.addComponent(system);
        rig.tree.start();
    }

    /** Adds a node with these components, and returns the first. */
    public <T extends Component> T add(double x, double y, T first, Component... others) {
        var node = new Node2D(x, y);
        node.addComponent(first);
        for (Component other : others) node.addComponent(other);
        root.addNode(node);
        return first;
    }

    public InputRig rig() {
        return rig;
    }

    public void step(int ticks) {
        rig.step(ticks);
    }

    /** Asserts that something fails, and that the messages hold each of these parts. */
    public static void assertRefused(Executable action, String... parts) {
        var text = new StringBuilder();
        for (Throwable e = assertThrows(RuntimeException.class, action); e != null; e = e.getCause()) text.append(e);
        for (String part : parts) assertTrue(text.toString().contains(part), text + " should mention " + part);
    }
}
