package rgame.cli.map;

import java.nio.file.Path;
import java.util.function.Supplier;
import picocli.CommandLine.Parameters;
import rgame.api.asset.Assets;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.tiled.TileMap;

/** The map that a command is given. */
final class MapFile {
    @Parameters(index = "0", paramLabel = "MAP", description = "A .tmx, .tmj or .json map.")
    private String path = "";

    String path() {
        return path;
    }

    /** A game whose paths count from the working directory, as the user's do. */
    Game game(Supplier<Node2D> root) {
        return Game.of(root).caption(path).name("rgame-map").media(Path.of(""));
    }

    TileMap load(Assets assets) {
        return assets.load(TileMap.TYPE, path);
    }
}
