package rgame.examples.sight;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.Collider;
import rgame.scene.collision.ColliderFilter;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.collision.RayHit;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;
import rgame.scene.world.GridWorld;

/** Line of sight: the guard casts a ray at the hero each tick, and walls or a barrel may be in its way. */
public final class Sight extends Node2D {
    private static final Color WALL = Color.rgb(90, 100, 130);

    private final CollisionWorld collisions = addComponent(new CollisionWorld());
    private final GridWorld level = addComponent(GridWorld.parse(80, """
            ........
            ...#....
            ........
            ........
            ...#\\...
            ........
            """));
    private final Node2D guard = addNode(new Disc(560, 240, 14, Color.CYAN));
    private final Node2D hero = addNode(new Disc(120, 60, 12, Color.ORANGE));
    private final ColliderFilter others = ColliderFilter.any().except(guard);
    final RayHit ray = new RayHit();
    int sightings;
    boolean seen;

    Sight() {
        guard.addComponent(new CircleCollider(14));
        addNode(new Disc(400, 240, 16, Color.BROWN)).addComponent(new CircleCollider(16));
        hero.addComponent(new BoxCollider(20, 20));
        hero.addComponent(new CharacterBody(120));
        hero.addComponent(new PlayerController());
    }

    @Override
    protected void onUpdate(double dt) {
        collisions.raycast(guard.x(), guard.y(), hero.x(), hero.y(), others, ray);
        boolean sees = ray.blocker() instanceof Collider first && first.node().equals(hero);
        if (sees && !seen) sightings++;
        seen = sees;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        level.paint(renderer, WALL);
        renderer.line(guard.x(), guard.y(), ray.x(), ray.y(), 2, seen ? Color.RED : Color.GRAY);
    }

    private static final class Disc extends Node2D {
        private final double radius;
        private final Color color;

        Disc(double x, double y, double radius, Color color) {
            super(x, y);
            this.radius = radius;
            this.color = color;
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.circle(0, 0, radius, color);
        }
    }

    public static Game game() {
        return Game.of(Sight::new).caption("Sight");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
