package rgame.examples.fastbullets;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.i18n.Text;
import rgame.scene.motion.DespawnOffscreen;
import rgame.scene.motion.Velocity;
import rgame.scene.world.World;

/** Two guns fire 150 pixels a tick at boards 2 pixels thick. Only the bullets with a swept collider hit. */
public final class FastBullets extends Node2D {
    private static final CollisionLayer BOARD = CollisionLayer.named("board");

    private final Pool<Bullet> plain = addComponent(new Pool<>(() -> new Bullet(new CircleCollider(3))));
    private final Pool<Bullet> swept =
            addComponent(ComponentSlot.named("swept"), new Pool<>(() -> new Bullet(new CircleCollider(3).swept())));
    final Board upper = addNode(new Board(160, "Plain: %{hits} hits"));
    final Board lower = addNode(new Board(320, "Swept: %{hits} hits"));

    FastBullets() {
        addComponent(new World(640, 480));
        addComponent(new CollisionWorld());
    }

    @Override
    protected void onControl(Actions actions) {
        if (actions.pressed(StandardActions.FIRE)) {
            plain.spawn(20, upper.y());
            swept.spawn(20, lower.y());
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.text("Space fires both guns.", 10, 10);
        renderer.rect(0, upper.y() - 6, 30, 12, Color.GRAY);
        renderer.rect(0, lower.y() - 6, 30, 12, Color.GRAY);
    }

    static final class Bullet extends Node2D {
        Bullet(Collider collider) {
            addComponent(collider.touching(BOARD)).hit().connect(board -> queueFree());
            addComponent(new Velocity(9000, 0));
            addComponent(new DespawnOffscreen());
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.line(-40, 0, 0, 0, 3, Color.YELLOW);
        }
    }

    static final class Board extends Node2D {
        private final Text label;
        int hits;

        Board(double y, String template) {
            super(400, y);
            label = Text.format(template).set("hits", 0);
            addComponent(new BoxCollider(2, 80, BOARD)).hit().connect(bullet -> label.set("hits", ++hits));
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-1, -40, 2, 80, Color.WHITE);
            renderer.text(label, 20, -60);
        }
    }

    public static Game game() {
        return Game.of(FastBullets::new).caption("Fast bullets");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
