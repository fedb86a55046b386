package rgame.tiled.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.tiled.MapOrientation;
import rgame.tiled.Tile;
import rgame.tiled.TileLayer;
import rgame.tiled.TileMap;

/** One playing of a map: its layers with their edits, and the time that its animations have reached. */
final class LiveMap {
    // Sixty ticks of 1/60 sum to a hair under a second, which must count as the whole second.
    private static final double SLACK_MILLIS = 1e-3;

    final TileMap map;
    final List<LiveLayer> layers;
    final GidCache<@Nullable Stamp> stamps = new GidCache<>(this::stamp);
    double elapsed;

    LiveMap(TileMap map) {
        this.map = map;
        this.layers = map.tileLayers().stream().map(LiveLayer::new).toList();
    }

    long millis() {
        return (long) (elapsed * 1000 + SLACK_MILLIS);
    }

    @SuppressWarnings("ReferenceEquality") // A layer belongs to exactly one map.
    LiveLayer layer(TileLayer layer) {
        if (layer.index() >= layers.size() || layers.get(layer.index()).saved != layer) {
            throw new IllegalArgumentException("The " + layer + " belongs to another map than " + map);
        }
        return layers.get(layer.index());
    }

    boolean isHexagonal() {
        return map.orientation() == MapOrientation.HEXAGONAL;
    }

    private @Nullable Stamp stamp(int gid) {
        Tile tile = map.tile(gid);
        if (tile == null) {
            return null;
        }
        return tile.tileset().scalesToCell()
                ? new Stamp(tile, gid, isHexagonal(), map.tileWidth(), map.tileHeight())
                : new Stamp(tile, gid, isHexagonal(), tile.width(), tile.height());
    }
}
