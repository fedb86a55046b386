package rgame.examples.pathfinding;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.Pointer;
import rgame.api.input.UiActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.route.Navigator;
import rgame.scene.world.GridWorld;

/** Click anywhere, and three walkers each find their own way there. F3 shows their routes. */
public final class Pathfinding extends Node2D {
    private static final Color WALL = Color.rgb(84, 92, 120);
    private static final Color MUD = Color.rgb(92, 66, 44);

    private final GridWorld world = addComponent(GridWorld.parse(32, """
            ####################
            #.......#..........#
            #.......#..........#
            #..................#
            #.......#..........#
            #.......#..........#
            #.......#..........#
            #.......######..####
            #.......#..........#
            #.......#..........#
            #..................#
            #..................#
            #.......#..........#
            ####################
            """));

    final Navigator scout = addWalker(20, Color.YELLOW, 48, 48);

    /** Too wide for the upper door. */
    final Navigator cart = addWalker(56, Color.ORANGE, 128, 64);

    final Navigator dandy =
            addWalker(20, Color.PINK, 48, 112).withTerrain((column, row) -> isMud(column, row) ? 12 : 1);

    private static boolean isMud(int column, int row) {
        return column >= 9 && column < 12 && row >= 1 && row < 7;
    }

    private Navigator addWalker(double size, Color color, double x, double y) {
        Node2D walker = addNode(new Node2D(x, y) {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                renderer.roundedRect(-size / 2, -size / 2, size, size, 6, color);
            }
        });
        walker.setZ((int) -size);
        walker.addComponent(new BoxCollider(size, size));
        return walker.addComponent(new Navigator(180));
    }

    @Override
    protected void onControl(Actions actions) {
        if (!actions.pressed(UiActions.CLICK)) return;
        Pointer pointer = actions.pointer();
        scout.goTo(pointer.x(), pointer.y());
        cart.goTo(pointer.x(), pointer.y());
        dandy.goTo(pointer.x(), pointer.y());
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.rect(9 * 32, 32, 3 * 32, 6 * 32, MUD);
        world.paint(renderer, WALL);
        renderer.text("Click to send them. Pink avoids the mud. F3 shows routes.", 12, 455);
    }

    public static Game game() {
        return Game.of(Pathfinding::new).caption("Pathfinding");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
