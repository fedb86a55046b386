package rgame.examples.hexmap;

import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.MouseButton;
import rgame.api.math.Trig;
import rgame.launcher.Game;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.input.InputMap;
import rgame.tiled.MapGrid;
import rgame.tiled.TileLayer;
import rgame.tiled.TileMap;
import rgame.tiled.Tileset;
import rgame.tiled.world.TileWorld;

/** A hexagonal map that is built in code. The pointer picks a cell, and a click raises its land. */
public final class HexMap extends Node2D {
    private static final ButtonAction RAISE = ButtonAction.named("raise");
    private static final int SEA = 1;
    private static final int MOUNTAIN = 5;

    @Override
    protected void onAdd() {
        // The pictures are taller than the cells, so trees and peaks cover the row behind them.
        Tileset hexes =
                Tileset.builder(system(Assets.class).image("hexes.png"), 28, 44).build();
        TileMap map = TileMap.builder(19, 13, 28, 32)
                .hexagonal(16, false)
                .tileset(hexes)
                .layer("land", HexMap::island)
                .build();
        addComponent(new TileWorld(map)).mount().addNode(new Picker());

        Camera camera = system(Players.class).primary().camera();
        camera.setZoom(2);
        camera.lookAt(map.pixelWidth() / 2, map.pixelHeight() / 2);
    }

    private static int island(int column, int row) {
        double fromMiddle = StrictMath.hypot((column - 8.7) / 1.5, row - 6);
        return Math.clamp(Math.round(6 - fromMiddle + Trig.sin(column * 1.7 + row * row) * 0.7), SEA, MOUNTAIN);
    }

    /** Rings the cell under the pointer. */
    private static final class Picker extends Node2D {
        @Override
        protected void onControl(Actions actions) {
            TileWorld world = system(TileWorld.class);
            Player player = system(Players.class).primary();
            MapGrid grid = world.map().grid();
            int column = grid.columnAt(player.pointerWorldX(), player.pointerWorldY());
            int row = grid.rowAt(player.pointerWorldX(), player.pointerWorldY());
            setVisible(actions.pointer().isPresent() && world.map().inBounds(column, row));
            setPosition(grid.centerX(column, row), grid.centerY(column, row));
            if (isVisible() && actions.pressed(RAISE)) {
                TileLayer land = world.map().tileLayer("land");
                world.setGid(land, column, row, world.gid(land, column, row) % MOUNTAIN + 1);
            }
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.ring(0, 0, 13, 1.5, Color.WHITE);
        }
    }

    public static Game game() {
        return Game.of(HexMap::new)
                .caption("Hex map")
                .size(960, 540)
                .inputMap(InputMap.STANDARD.button(RAISE, MouseButton.LEFT));
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
