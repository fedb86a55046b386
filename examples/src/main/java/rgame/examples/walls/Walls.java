package rgame.examples.walls;

import static rgame.scene.collision.CollisionLayer.TILES;

import java.util.Map;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.interact.CellSensor;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;
import rgame.scene.motion.WanderController;
import rgame.scene.world.CellPainter;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;

/** Walking from above: the hero slides along walls and wandering villagers alike, and mud slows him. F3 shows why. */
public final class Walls extends Node2D {
    private static final CollisionLayer PEOPLE = CollisionLayer.named("people");
    private static final Color WALL = Color.rgb(90, 100, 130);
    private static final Color MUD = Color.rgb(80, 56, 36);

    private final GridWorld level = addComponent(GridWorld.parse(32, """
            ####################
            #.........#........#
            #.........#........#
            #.........#........#
            #.........#...##...#
            #.........#...##...#
            #..................#
            #####..#####.......#
            #..........#.......#
            #..........####..###
            #...~~~~...........#
            #...~~~~...........#
            #...~~~~...........#
            #..................#
            ####################
            """, Map.of('~', CellShape.sensor("mud"))));
    private final CellPainter painter = new CellPainter();
    final Person hero = addNode(new Person(80, 80, Color.ORANGE));

    Walls() {
        addComponent(new CollisionWorld());
        hero.addComponent(new PlayerController());
        CellSensor mud = hero.addComponent(new CellSensor("mud"));
        mud.entered().connect(() -> hero.body.setSpeed(50));
        mud.exited().connect(() -> hero.body.setSpeed(120));
        for (int i = 0; i < 5; i++)
            addNode(new Person(400 + 40 * i, 80, Color.CYAN)).addComponent(new WanderController());
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        painter.paint(renderer, level, WALL, WALL, MUD);
    }

    static final class Person extends Node2D {
        final CharacterBody body = addComponent(new CharacterBody(120).blockedBy(TILES, PEOPLE));
        private final Color color;

        Person(double x, double y, Color color) {
            super(x, y);
            this.color = color;
            addComponent(new BoxCollider(20, 20, PEOPLE));
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(-10, -10, 20, 20, color);
        }
    }

    public static Game game() {
        return Game.of(Walls::new).caption("Walls");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
