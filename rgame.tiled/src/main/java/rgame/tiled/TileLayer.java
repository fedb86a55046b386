package rgame.tiled;

import org.jspecify.annotations.Nullable;
import rgame.tiled.cells.Cells;
import rgame.tiled.cells.DenseCells;
import rgame.tiled.cells.SparseCells;
import rgame.tiled.format.CellBudget;
import rgame.tiled.format.Element;

/** A layer that holds a gid in each cell. See {@link Gids}. */
public final class TileLayer extends MapLayer {
    /** Takes the cells of a layer one at a time. */
    @FunctionalInterface
    public interface CellVisitor {
        /** Takes one cell, whose gid still has its flags. */
        void visit(int column, int row, int gid);
    }

    private final int index;
    private final Cells cells;
    private final CellBox extent;

    TileLayer(
            Element element,
            @Nullable GroupLayer group,
            int index,
            boolean infinite,
            CellBudget budget,
            TiledTypes types) {
        super(element, group, types);
        this.index = index;
        Element data = element.child("data");
        if (data == null || infinite || data.child("chunk") != null) {
            var sparse = new SparseCells();
            cells = sparse;
            extent = data == null ? CellBox.EMPTY : readChunks(data, sparse, budget);
        } else {
            int[] gids = data.payload().gids(data, data.text("compression"), budget.spendArea(element));
            extent = box(element);
            cells = new DenseCells(extent.column(), extent.row(), extent.columns(), extent.rows(), gids);
        }
    }

    /** Its position among the map's tile layers, from 0 at the bottom. */
    public int index() {
        return index;
    }

    /** A box outside which every cell is empty. In an infinite map its edges are multiples of 16. */
    public CellBox extent() {
        return extent;
    }

    /** The gid of a cell, with its flags; 0 for an empty cell, and for any outside the map. */
    public int gid(int column, int row) {
        return cells.get(column, row);
    }

    /** Fills an array with the {@link #gid}s of cells that lie in equal steps from this one, such as part of a row. */
    public void readGids(int column, int row, int columnStep, int rowStep, int[] out) {
        cells.read(column, row, columnStep, rowStep, out);
    }

    /** Visits each cell that is not empty. */
    public void forEachCell(CellVisitor visitor) {
        cells.forEach((column, row, gid) -> {
            if (Gids.plain(gid) != 0) {
                visitor.visit(column, row, gid);
            }
        });
    }

    /** Counts the cells that are not empty. */
    public int countCells() {
        int[] count = {0};
        forEachCell((column, row, gid) -> count[0]++);
        return count[0];
    }

    private static CellBox box(Element element) {
        return new CellBox(
                element.integer("x", 0, -MapGrid.MAX_CELL, MapGrid.MAX_CELL),
                element.integer("y", 0, -MapGrid.MAX_CELL, MapGrid.MAX_CELL),
                element.integer("width", -1, 0, MapGrid.MAX_CELL),
                element.integer("height", -1, 0, MapGrid.MAX_CELL));
    }

    private static CellBox readChunks(Element data, SparseCells cells, CellBudget budget) {
        int side = SparseCells.SIDE;
        CellBox extent = CellBox.EMPTY;
        for (Element chunk : data.children("chunk")) {
            int[] gids = chunk.payload().gids(chunk, data.text("compression"), budget.spendArea(chunk));
            CellBox box = box(chunk);
            // A thin chunk can touch far more blocks than it fills, and then the blocks are what counts.
            long paidFor = cells.stored() + gids.length;
            for (int i = 0; i < gids.length; i++) {
                if (Gids.plain(gids[i]) != 0) {
                    int column = box.column() + i % box.columns();
                    int row = box.row() + i / box.columns();
                    cells.set(column, row, gids[i]);
                    if (cells.stored() > paidFor) {
                        budget.spend(cells.stored() - paidFor, chunk.source(), chunk.line());
                        paidFor = cells.stored();
                    }
                    if (!extent.contains(column, row)) {
                        extent = extent.union(new CellBox(column & -side, row & -side, side, side));
                    }
                }
            }
        }
        return extent;
    }
}
