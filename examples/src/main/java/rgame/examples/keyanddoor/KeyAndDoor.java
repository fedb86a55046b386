package rgame.examples.keyanddoor;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.interact.Collectable;
import rgame.scene.interact.Interaction;
import rgame.scene.interact.Interactor;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.Facing;
import rgame.scene.motion.PlayerController;
import rgame.scene.world.GridWorld;
import rgame.scene.world.OccupiesCell;

/** Walk over the key to pick it up, then face the door and press E. The door is a solid cell for as long as it exists. */
public final class KeyAndDoor extends Node2D {
    private static final CollisionLayer HERO = CollisionLayer.named("hero");
    private static final Color WALL = Color.rgb(90, 100, 130);

    final GridWorld level = addComponent(GridWorld.parse(80, """
            ....#...
            ....#...
            ........
            ....#...
            ....#...
            ....#...
            """));
    private final Interactor hands = new Interactor(70).inFront();
    final Square hero = new Square(200, 200, 28, Color.ORANGE);
    private boolean hasKey;
    int rattles;

    KeyAndDoor() {
        addComponent(new CollisionWorld());

        Square key = addNode(new Square(80, 200, 14, Color.YELLOW));
        key.addComponent(new CircleCollider(10));
        key.addComponent(new Collectable(HERO)).collected().connect(by -> hasKey = true);

        Square door = addNode(new Square(level.cellCenterX(4), level.cellCenterY(2), 80, Color.BROWN));
        door.addComponent(new OccupiesCell(4, 2));
        door.addComponent(new BoxCollider(80, 80));
        door.addComponent(new Interaction()).used().connect((by, action) -> {
            if (hasKey) door.queueFree();
            else rattles++;
        });

        addNode(hero);
        hero.addComponent(new BoxCollider(28, 28, HERO));
        hero.addComponent(new CharacterBody(180));
        hero.addComponent(new PlayerController());
        hero.addComponent(new Facing());
        hero.addComponent(hands);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        level.paint(renderer, WALL);
        if (hands.target() != null) renderer.text(hasKey ? "E opens the door." : "It is locked.", 10, 10);
    }

    static final class Square extends Node2D {
        private final double size;
        private final Color color;

        Square(double x, double y, double size, Color color) {
            super(x, y);
            this.size = size;
            this.color = color;
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-size / 2, -size / 2, size, size, color);
        }
    }

    public static Game game() {
        return Game.of(KeyAndDoor::new).caption("Key and door");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
