package rgame.examples.lights;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.light.AmbientLight;
import rgame.scene.light.Lighting;
import rgame.scene.world.GridWorld;

/** A dark crypt, lit by torches and by each explorer's lamp. A second player joins with confirm on a pad. */
public final class Lights extends Node2D {
    private static final double CELL = 32;
    private static final String CRYPT = """
            ##################################
            #.........#......................#
            #.........#......................#
            #..##.....#....##..........##....#
            #..##..........##..........##....#
            #................................#
            #.........#......................#
            #.........#......................#
            #.........#......................#
            ####...####....##..........##....#
            #.........#....##..........##....#
            #.........#......................#
            #..#...#..#......................#
            #.........######...#####...#######
            #......................#.........#
            #..#...#...............#....#....#
            #.........#......................#
            #.........#......................#
            ##################################
            """;

    private final WorldView world = addNode(new WorldView());

    Lights() {
        GridWorld cells = addComponent(GridWorld.parse(CELL, CRYPT));
        addComponent(new Lighting()).setWallDepth(24);
        world.addNode(new Stonework(cells));
        world.addNode(new AmbientLight(Color.rgb(44, 50, 84)));
        place(new Torch(Color.rgb(255, 170, 90)), 7, 5);
        place(new Torch(Color.rgb(255, 170, 90)), 13.5, 12);
        place(new Torch(Color.rgb(110, 255, 170)), 5.5, 14);
        place(new Torch(Color.rgb(255, 110, 190)), 26, 15.5);
        place(new Beacon(), 22, 7);
    }

    @Override
    protected void onAdd() {
        Players players = system(Players.class);
        enter(players.primary());
        players.joined().connect(this::enter);
    }

    private void enter(Player player) {
        Explorer explorer = place(new Explorer(player), 13, player.index() == 0 ? 6 : 16);
        GridWorld cells = system(GridWorld.class);
        Camera camera = player.camera();
        camera.follow(explorer);
        camera.setBounds(0, 0, cells.worldWidth(), cells.worldHeight());
        addNode(new PlayerLayer(player) {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                if (view.y() > 0) {
                    renderer.rect(0, 0, view.width(), 3, Color.BLACK);
                }
            }
        });
    }

    private <T extends Node2D> T place(T node, double column, double row) {
        node.setPosition(column * CELL, row * CELL);
        return world.addNode(node);
    }

    public static Game game() {
        return Game.of(Lights::new).caption("Lights").size(960, 540).players(2);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
