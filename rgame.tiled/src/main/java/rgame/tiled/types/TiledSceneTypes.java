package rgame.tiled.types;

import static rgame.scene.file.ValueKind.FLAG;
import static rgame.scene.file.ValueKind.TEXT;

import java.util.List;
import rgame.scene.file.SceneType;
import rgame.scene.file.SceneTypeProvider;
import rgame.scene.file.SceneValues;
import rgame.tiled.world.TileMapView;
import rgame.tiled.world.TileWorld;

/** Tile maps, as scene files know them. */
public final class TiledSceneTypes implements SceneTypeProvider {
    /** For the service loader. */
    public TiledSceneTypes() {}

    @Override
    public List<SceneType<?>> types() {
        return List.of(
                SceneType.from(TileWorld.class, TiledSceneTypes::world)
                        .runsInEditor()
                        .property("map", TEXT, TileWorld::mapPath)
                        .property("tileShapes", FLAG, world -> world.usesTileShapes() ? true : null),
                SceneType.of(TileMapView.class, TileMapView::new).runsInEditor());
    }

    private static TileWorld world(SceneValues given) {
        var world = new TileWorld(given.get("map", TEXT));
        return given.get("tileShapes", FLAG, false) ? world.useTileShapes() : world;
    }
}
