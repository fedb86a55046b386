package rgame.examples.towers;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.View;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.interact.Targeting;
import rgame.scene.motion.PathFollow;
import rgame.scene.motion.Polyline;
import rgame.scene.time.Interval;

/** Creeps follow a road. Each tower burns the creep in its range that is nearest to the exit, not to the tower. */
public final class Towers extends Node2D {
    private static final CollisionLayer CREEP = CollisionLayer.named("creep");
    private static final Polyline ROAD = Polyline.of(0, 100, 480, 100, 480, 260, 160, 260, 160, 400, 640, 400);
    private static final Color RANGE = Color.rgba(255, 255, 255, 14);

    private final Pool<Creep> creeps = addComponent(new Pool<>(Creep::new));
    private final Interval wave = new Interval(0.8);
    int burnt;
    int escaped;

    Towers() {
        addComponent(new CollisionWorld());
        creeps.reserve(20);
        addNode(new Tower(400, 180));
        addNode(new Tower(240, 330));
    }

    @Override
    protected void onUpdate(double dt) {
        wave.update(dt);
        if (wave.consume()) creeps.spawn();
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        for (int i = 0; i < ROAD.segments(); i++) {
            renderer.line(ROAD.x(i), ROAD.y(i), ROAD.x(i + 1), ROAD.y(i + 1), 24, Color.DARK_GRAY);
            renderer.circle(ROAD.x(i), ROAD.y(i), 12, Color.DARK_GRAY);
        }
    }

    final class Creep extends Node2D {
        final PathFollow walk = addComponent(new PathFollow(ROAD, 140));
        private double health;

        Creep() {
            addComponent(new CircleCollider(9, CREEP).touching());
            walk.finished().connect(() -> {
                escaped++;
                queueFree();
            });
        }

        @Override
        protected void onAdd() {
            health = 1.5;
        }

        void burn(double seconds) {
            health -= seconds;
            if (health > 0) return;
            burnt++;
            queueFree();
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.circle(0, 0, 4 + 4 * health, Color.GREEN);
        }
    }

    static final class Tower extends Node2D {
        private final Targeting aim =
                addComponent(new Targeting(120, CREEP).scoring(creep -> ((Creep) creep).walk.progress()));

        Tower(double x, double y) {
            super(x, y);
        }

        @Override
        protected void onUpdate(double dt) {
            if (aim.target() instanceof Creep creep) creep.burn(dt);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.circle(0, 0, aim.range(), RANGE);
            if (aim.target() instanceof Creep creep)
                renderer.line(0, 0, creep.x() - x(), creep.y() - y(), 2, Color.RED);
            renderer.rect(-12, -12, 24, 24, Color.LIGHT_GRAY);
        }
    }

    public static Game game() {
        return Game.of(Towers::new).caption("Towers");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
