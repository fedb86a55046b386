package rgame.examples.jumping;

import static rgame.scene.collision.CollisionLayer.BOUNDS;
import static rgame.scene.collision.CollisionLayer.TILES;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.i18n.Text;
import rgame.scene.interact.Collectable;
import rgame.scene.motion.PathFollow;
import rgame.scene.motion.PlatformerBody;
import rgame.scene.motion.PlatformerController;
import rgame.scene.motion.Polyline;
import rgame.scene.world.GridWorld;

/** A platformer from two components. Hold Space to jump higher; Down and Space drop through a thin ledge. */
public final class Jumping extends Node2D {
    private static final CollisionLayer HERO = CollisionLayer.named("hero");
    private static final CollisionLayer LIFT = CollisionLayer.named("lift");
    private static final Color GROUND = Color.rgb(70, 130, 80);

    private final GridWorld level = addComponent(GridWorld.parse(32, """
            ....................
            ....................
            ....................
            ....................
            ....................
            ..............===...
            ....................
            ....................
            ....................
            ......===...........
            ....................
            ...../###\\..........
            ..../#####\\.........
            ####################
            ####################
            """));
    private final Text score =
            Text.format("Arrows run, Space jumps. Coins: %{coins}").set("coins", 0);
    final PlatformerBody body = new PlatformerBody(180).jumpHeight(80).blockedBy(TILES, BOUNDS, LIFT);
    int coins;

    Jumping() {
        addComponent(new CollisionWorld());

        Block lift = addNode(new Block(new BoxCollider(64, 10, LIFT).oneWay(), Color.LIGHT_GRAY));
        lift.addComponent(new PathFollow(Polyline.of(590, 421, 590, 165), 80).looping());

        addCoin(240, 270);
        addCoin(496, 140);

        Block hero = addNode(new Block(new BoxCollider(18, 28, HERO), Color.ORANGE));
        hero.setPosition(40, 402);
        hero.addComponent(body);
        hero.addComponent(new PlatformerController());
    }

    private void addCoin(double x, double y) {
        Block coin = addNode(new Block(new BoxCollider(12, 12), Color.YELLOW));
        coin.setPosition(x, y);
        coin.addComponent(new Collectable(HERO)).collected().connect(hero -> score.set("coins", ++coins));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        level.paint(renderer, GROUND);
        renderer.text(score, 10, 10);
    }

    private static final class Block extends Node2D {
        private final BoxCollider box;
        private final Color color;

        Block(BoxCollider box, Color color) {
            this.box = addComponent(box);
            this.color = color;
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-box.width() / 2, -box.height() / 2, box.width(), box.height(), color);
        }
    }

    public static Game game() {
        return Game.of(Jumping::new).caption("Jumping");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
