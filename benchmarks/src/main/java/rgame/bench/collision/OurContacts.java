package rgame.bench.collision;

import java.util.ArrayList;
import java.util.List;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.motion.Velocity;

/** The scene as an rgame game: a node for each shape, with a velocity, a collider and two listeners. */
final class OurContacts extends ContactSide {
    private final List<Velocity> velocities = new ArrayList<>();
    private final GameDriver driver;

    private final class Shape extends Node2D {
        private final int index;

        Shape(int index, ShapeScene.Start start) {
            super(start.x(), start.y());
            this.index = index;
            velocities.add(addComponent(new Velocity(start.vx(), start.vy())));
            Collider collider = addComponent(
                    start.round()
                            ? new CircleCollider(start.width() / 2)
                            : new BoxCollider(start.width(), start.height()));
            collider.hit().connect(other -> report(index, ((Shape) other.node()).index, true));
            collider.separated().connect(other -> report(index, ((Shape) other.node()).index, false));
        }
    }

    OurContacts(ShapeScene scene) {
        var root = new Node2D();
        root.addComponent(new CollisionWorld());
        for (int i = 0; i < scene.shapes().size(); i++)
            root.addNode(new Shape(i, scene.shapes().get(i)));
        driver = GameDriver.start(root);
    }

    @Override
    void step() {
        driver.tick();
    }

    @Override
    void turn() {
        for (int i = 0; i < velocities.size(); i++) {
            Velocity velocity = velocities.get(i);
            velocity.set(-velocity.vx(), -velocity.vy());
        }
    }

    @Override
    public void close() {
        driver.close();
    }
}
