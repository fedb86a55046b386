package rgame.bench.tiles;

import rgame.bench.peer.GdxHost;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.tiled.world.TileWorld;

/** The scrolling map as an rgame game. */
final class OurTiles extends Node2D {
    private final BigMap map;
    private int frame;

    private OurTiles(BigMap map) {
        this.map = map;
        addComponent(new TileWorld(BigMap.NAME)).mount();
    }

    static GameDriver start(BigMap map, String backend) {
        Game game = Game.of(() -> new OurTiles(map))
                .size(BigMap.WIDTH, BigMap.HEIGHT)
                .media(map.folder)
                .clearColor(GdxHost.BACKGROUND);
        return GameDriver.start(game, "--backend", backend);
    }

    @Override
    protected void onUpdate(double dt) {
        frame++;
        system(Players.class).primary().camera().lookAt(map.cameraX(frame), map.cameraY(frame));
    }
}
