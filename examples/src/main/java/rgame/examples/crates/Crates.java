package rgame.examples.crates;

import static rgame.scene.collision.CollisionLayer.TILES;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;
import rgame.scene.motion.Pushable;
import rgame.scene.world.GridWorld;

/** Pushing: the hero pushes crates, a crate pushes the next, and a wall stops them all. */
public final class Crates extends Node2D {
    private static final CollisionLayer CRATE = CollisionLayer.named("crate");
    private static final Color WALL = Color.rgb(90, 100, 130);

    private final GridWorld level = addComponent(GridWorld.parse(80, """
            ########
            #......#
            #......#
            #...#..#
            #......#
            ########
            """));

    Crates() {
        addComponent(new CollisionWorld());
        addNode(new Crate(240, 200));
        addNode(new Crate(360, 200));
        addNode(new Crate(240, 340));
        addNode(new Hero());
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        level.paint(renderer, WALL);
    }

    static final class Crate extends Node2D {
        Crate(double x, double y) {
            super(x, y);
            addComponent(new BoxCollider(48, 48, CRATE));
            addComponent(new Pushable().blockedBy(TILES, CRATE).pushes(CRATE));
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-24, -24, 48, 48, Color.BROWN);
            renderer.line(-20, -20, 20, 20, 4, Color.BLACK);
        }
    }

    static final class Hero extends Node2D {
        private final CharacterBody body =
                addComponent(new CharacterBody(180).blockedBy(TILES, CRATE).pushes(CRATE));

        Hero() {
            super(130, 200);
            addComponent(new BoxCollider(32, 32));
            addComponent(new PlayerController());
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-16, -16, 32, 32, body.wasBlocked() ? Color.RED : Color.ORANGE);
        }
    }

    public static Game game() {
        return Game.of(Crates::new).caption("Crates");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
