package rgame.tiled;

import rgame.api.asset.AssetType;
import rgame.tiled.format.Source;

/**
 * A {@code .tiled-project} file. Tiled saves only the properties that differ from their class's defaults, and keeps the
 * defaults here. Maps that are loaded through a project have them filled in.
 *
 * {@snippet :
 * TiledProject project = assets.load(TiledProject.TYPE, "game.tiled-project");
 * TileMap map = assets.load(project.maps(), "town.tmx");
 * }
 */
public final class TiledProject {
    /** Loads a project file. */
    public static final AssetType<TiledProject> TYPE =
            AssetType.of("Tiled project", file -> new TiledProject(new TiledTypes(Source.read(file, "project"))));

    private final TiledTypes types;

    private TiledProject(TiledTypes types) {
        this.types = types;
    }

    /** Loads maps as {@link TileMap#TYPE} does, with this project's defaults. */
    public AssetType<TileMap> maps() {
        return types.map;
    }
}
