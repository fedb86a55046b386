package rgame.tiled.cells;

/** The gids of one layer, by column and row. */
public sealed interface Cells permits DenseCells, SparseCells {
    /** The most cells that a map may store, over all its layers. */
    int LIMIT = 1 << 26;

    /** The gid of a cell, with its flags; 0 where nothing is stored. */
    int get(int column, int row);

    /** Fills an array with the gids of cells that lie in equal steps. */
    default void read(int column, int row, int columnStep, int rowStep, int[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = get(column + i * columnStep, row + i * rowStep);
        }
    }

    /** Visits each stored cell that is not 0, in an order that is the same in every run. */
    void forEach(Visitor visitor);

    /** Takes cells one at a time. */
    @FunctionalInterface
    interface Visitor {
        /** Takes one cell. */
        void visit(int column, int row, int gid);
    }
}
