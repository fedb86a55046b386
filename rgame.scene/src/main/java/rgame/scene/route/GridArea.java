package rgame.scene.route;

import rgame.scene.world.SolidGrid;
import rgame.scene.world.SolidWorld;

/** The part of an edgeless grid that routes may use. Searches count x and y from the closed border around it. */
record GridArea(SolidGrid grid, int firstColumn, int firstRow, int columns, int rows) {
    /** The part of a cell by which an edge may miss a cell boundary through rounding. */
    static final double SLACK = 1e-9;

    private static final long MAX_CELLS = 1L << 26;

    GridArea {
        if (columns < 1 || rows < 1 || (long) columns * rows > MAX_CELLS) {
            throw new IllegalArgumentException(
                    "Routes need an area of 1 to " + MAX_CELLS + " cells, not " + columns + "x" + rows);
        }
    }

    static GridArea of(SolidWorld world) {
        int left = (int) Math.ceil(world.worldLeft() / world.cellWidth() - SLACK);
        int top = (int) Math.ceil(world.worldTop() / world.cellHeight() - SLACK);
        int right = (int) Math.floor((world.worldLeft() + world.worldWidth()) / world.cellWidth() + SLACK);
        int bottom = (int) Math.floor((world.worldTop() + world.worldHeight()) / world.cellHeight() + SLACK);
        return new GridArea(world.grid(), left, top, right - left, bottom - top);
    }

    boolean contains(int column, int row) {
        return column >= firstColumn
                && row >= firstRow
                && (long) column - firstColumn < columns
                && (long) row - firstRow < rows;
    }

    int x(int column) {
        return column - firstColumn + 1;
    }

    int y(int row) {
        return row - firstRow + 1;
    }

    int column(int x) {
        return x + firstColumn - 1;
    }

    int row(int y) {
        return y + firstRow - 1;
    }
}
