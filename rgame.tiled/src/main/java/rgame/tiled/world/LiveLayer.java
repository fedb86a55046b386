package rgame.tiled.world;

import org.jspecify.annotations.Nullable;
import rgame.tiled.CellBox;
import rgame.tiled.Gids;
import rgame.tiled.TileLayer;
import rgame.tiled.cells.SparseCells;

/** A tile layer with the edits that one game has made. The saved layer is shared, and never changes. */
final class LiveLayer {
    final TileLayer saved;
    // Each edit is stored XORed with the saved gid, so that 0 means "as saved" and only edited blocks take memory.
    private final SparseCells edits = new SparseCells();
    private CellBox extent;
    private TileLayer.@Nullable CellVisitor watcher;

    LiveLayer(TileLayer saved) {
        this.saved = saved;
        this.extent = saved.extent();
    }

    int gid(int column, int row) {
        return saved.gid(column, row) ^ edits.get(column, row);
    }

    /** Fills an array with the gids of cells that lie in equal steps. */
    void read(int column, int row, int columnStep, int rowStep, int[] out) {
        saved.readGids(column, row, columnStep, rowStep, out);
        for (int i = 0; edits.stored() > 0 && i < out.length; i++) {
            out[i] ^= edits.get(column + i * columnStep, row + i * rowStep);
        }
    }

    void set(int column, int row, int gid) {
        edits.set(column, row, gid ^ saved.gid(column, row));
        if (!extent.contains(column, row)) {
            int side = SparseCells.SIDE;
            extent = extent.union(new CellBox(column & -side, row & -side, side, side));
        }
        if (watcher != null) {
            watcher.visit(column, row, gid);
        }
    }

    CellBox extent() {
        return extent;
    }

    /** Tells the layer's picture of each edit. */
    void watch(TileLayer.CellVisitor picture) {
        watcher = picture;
    }

    /** Visits each cell that is not empty. */
    void forEachCell(TileLayer.CellVisitor visitor) {
        saved.forEachCell((column, row, gid) -> {
            if (edits.get(column, row) == 0) {
                visitor.visit(column, row, gid);
            }
        });
        edits.forEach((column, row, difference) -> {
            if (Gids.plain(gid(column, row)) != 0) {
                visitor.visit(column, row, gid(column, row));
            }
        });
    }
}
