package rgame.tiled.world;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import rgame.scene.world.CellShape;
import rgame.scene.world.SolidGrid;
import rgame.tiled.Gids;
import rgame.tiled.world.Footprint.Piece;

/** Keeps a grid of solids in step with a map's tiles. Every layer counts, hidden or not. */
final class TileSolids {
    final SolidGrid grid = new SolidGrid();

    private final LiveMap live;
    private final Map<Integer, Boolean> overrides;
    private final GidCache<Footprint> footprints = new GidCache<>(this::footprint);
    private boolean exact;
    // How many cells from its own the furthest piece of any tile lies.
    private int reach;

    /** Fills the grid. {@code overrides} are the gids that the game has made solid or open, and may gain more. */
    TileSolids(LiveMap live, Map<Integer, Boolean> overrides, boolean exact) {
        this.live = live;
        this.overrides = overrides;
        this.exact = exact;
        boolean anythingBlocks = !overrides.isEmpty()
                || live.map.tilesets().stream()
                        .flatMap(tileset -> tileset.tiles().stream())
                        .anyMatch(tile -> !Footprint.square(tile).pieces().isEmpty());
        if (anythingBlocks) {
            live.layers.forEach(layer -> layer.forEachCell(this::add));
        }
    }

    /** Catches up with a cell whose tile has changed. */
    void replaced(int column, int row, int before, int after) {
        Footprint added = footprints.get(after);
        refresh(column, row, footprints.get(before));
        refresh(column, row, added);
    }

    /** Catches up with a change in the overrides of one gid. */
    void overridden(int gid) {
        reconsider(other -> Gids.plain(other) == gid);
    }

    void useExactShapes() {
        exact = true;
        reconsider(gid -> {
            Stamp stamp = live.stamps.get(gid);
            return stamp != null && !stamp.tile.shapes().isEmpty();
        });
    }

    private void reconsider(IntPredicate affected) {
        footprints.clear();
        // Every footprint is worked out again first, so that the reach is known before any cell is rebuilt.
        live.layers.forEach(layer -> layer.forEachCell((column, row, gid) -> footprints.get(gid)));
        live.layers.forEach(layer -> layer.forEachCell((column, row, gid) -> {
            if (affected.test(gid)) {
                for (int y = row - reach; y <= row + reach; y++) {
                    for (int x = column - reach; x <= column + reach; x++) {
                        grid.set(x, y, shapeAt(x, y));
                    }
                }
            }
        }));
    }

    private void add(int column, int row, int gid) {
        List<Piece> pieces = footprints.get(gid).pieces();
        for (int i = 0; i < pieces.size(); i++) {
            int x = column + pieces.get(i).columns();
            int y = row + pieces.get(i).rows();
            grid.set(x, y, grid.shape(x, y).plus(pieces.get(i).shape()));
        }
    }

    private void refresh(int column, int row, Footprint footprint) {
        for (int i = 0; i < footprint.pieces().size(); i++) {
            int x = column + footprint.pieces().get(i).columns();
            int y = row + footprint.pieces().get(i).rows();
            grid.set(x, y, shapeAt(x, y));
        }
    }

    /** What the tiles in and near a cell put into it. */
    private CellShape shapeAt(int column, int row) {
        CellShape shape = CellShape.EMPTY;
        for (int layer = 0; layer < live.layers.size(); layer++) {
            for (int rows = reach; rows >= -reach; rows--) {
                for (int columns = reach; columns >= -reach; columns--) {
                    List<Piece> pieces = footprints
                            .get(live.layers.get(layer).gid(column - columns, row - rows))
                            .pieces();
                    for (int i = 0; i < pieces.size(); i++) {
                        if (pieces.get(i).columns() == columns && pieces.get(i).rows() == rows) {
                            shape = shape.plus(pieces.get(i).shape());
                        }
                    }
                }
            }
        }
        return shape;
    }

    private Footprint footprint(int gid) {
        Stamp stamp = live.stamps.get(gid);
        if (stamp == null) {
            return Footprint.NONE;
        }
        Boolean solid = overrides.get(Gids.plain(gid));
        if (solid != null) {
            return solid ? Footprint.solid(stamp.tile) : Footprint.NONE;
        }
        Footprint footprint = exact
                ? Footprint.exact(stamp, live.map.tileWidth(), live.map.tileHeight())
                : Footprint.square(stamp.tile);
        for (Piece piece : footprint.pieces()) {
            reach = Math.max(reach, Math.max(Math.abs(piece.columns()), Math.abs(piece.rows())));
        }
        return footprint;
    }
}
