package rgame.examples.splitscreen;

import java.nio.file.Path;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Color;
import rgame.launcher.Game;
import rgame.launcher.GameFlag;
import rgame.launcher.GameFlags;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.collision.CollisionWorld;
import rgame.tiled.MapOrientation;
import rgame.tiled.world.TileWorld;

/** Two players gather coins on a Tiled map. The screen splits when the second presses confirm on a pad. */
public final class SplitScreen extends Node2D {
    private static final GameFlag<Path> MAP = GameFlag.file("map", "An orthogonal Tiled map to play on");
    private static final int COINS = 24;
    private static final int SCREEN_PIXELS_PER_TILE = 32;

    @Override
    protected void onAdd() {
        String map = system(GameFlags.class).get(MAP).map(Path::toString).orElse("meadow.tmx");
        TileWorld world = addComponent(new TileWorld(map));
        if (world.map().orientation() != MapOrientation.ORTHOGONAL) {
            throw new AssetException(map, "is not orthogonal, which walking needs. rgame map view shows any map.");
        }
        addComponent(new CollisionWorld());
        world.mount();

        OpenGround ground = new OpenGround(world);
        for (int i = 0; i < COINS; i++) {
            world.actors().addNode(new Coin(ground));
        }
        Players players = system(Players.class);
        enter(players.primary(), world, ground);
        players.joined().connect(player -> enter(player, world, ground));
    }

    /** Gives a player a hero, a camera that follows it, and a HUD. */
    private void enter(Player player, TileWorld world, OpenGround ground) {
        Hero hero = world.actors().addNode(new Hero(player, ground.artScale()));
        ground.placeAtStart(hero, player.index());

        Camera camera = player.camera();
        camera.setZoom(SCREEN_PIXELS_PER_TILE / world.cellWidth());
        camera.setSmoothing(0.12);
        camera.follow(hero);
        camera.cut();
        world.confine(camera);

        addNode(new Hud(player, hero));
    }

    public static Game game() {
        return Game.of(SplitScreen::new)
                .caption("Split screen")
                .size(960, 540)
                .clearColor(Color.hex("#14161c"))
                .players(2)
                .flag(MAP);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
