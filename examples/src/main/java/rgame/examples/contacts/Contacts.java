package rgame.examples.contacts;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.motion.ScreenWrap;
import rgame.scene.motion.Velocity;
import rgame.scene.world.World;

/** Contacts are edges: each shape counts up on hit and down on separated, and lights up in between. */
public final class Contacts extends Node2D {
    final CollisionWorld collisions = addComponent(new CollisionWorld());

    Contacts() {
        addComponent(new World(640, 480));
    }

    @Override
    protected void onAdd() {
        RandomSource random = system(RandomSource.class);
        for (int i = 0; i < 60; i++) addNode(new Drifter(random));
    }

    static final class Drifter extends Node2D {
        private final double size;
        private final boolean round;
        int touching;

        Drifter(RandomSource random) {
            super(random.nextDouble(640), random.nextDouble(480));
            size = random.nextDouble(10, 44);
            round = random.nextBoolean();
            addComponent(new Velocity(random.nextDouble(-60, 60), random.nextDouble(-60, 60)));
            addComponent(new ScreenWrap(size / 2));
            Collider collider = addComponent(round ? new CircleCollider(size / 2) : new BoxCollider(size, size));
            collider.hit().connect(other -> touching++);
            collider.separated().connect(other -> touching--);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            Color color = touching > 0 ? Color.ORANGE : Color.GRAY;
            if (round) renderer.circle(0, 0, size / 2, color);
            else renderer.rect(-size / 2, -size / 2, size, size, color);
        }
    }

    public static Game game() {
        return Game.of(Contacts::new).caption("Contacts");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
