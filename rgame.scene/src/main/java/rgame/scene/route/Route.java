package rgame.scene.route;

import java.util.Arrays;
import java.util.Objects;

/** The cells of a route, both ends included. Keep one and hand it to each search, which then allocates nothing. */
public final class Route {
    private static final double ROOT_TWO = StrictMath.sqrt(2);

    /** Column and row pairs, from the goal back to the start. */
    private int[] cells = new int[64];

    private int size;
    private int diagonals;
    private double cost;

    /** An empty route. */
    public Route() {}

    /** The number of cells: 0 after a search that failed, 1 when the start is the goal. */
    public int size() {
        return size;
    }

    /** The column of a cell, counted from the start. For a large body, that of its top-left cell. */
    public int column(int index) {
        return cells[offset(index)];
    }

    /** The row of a cell, counted from the start. For a large body, that of its top-left cell. */
    public int row(int index) {
        return cells[offset(index) + 1];
    }

    /** The length in cells: 1 for each straight step, and the root of two for each diagonal one. */
    public double length() {
        return size == 0 ? 0 : size - 1 - diagonals + diagonals * ROOT_TWO;
    }

    /** The sum of each step's length times the mean {@link TerrainCost} of its two cells. */
    public double cost() {
        return cost;
    }

    void clear() {
        size = 0;
        diagonals = 0;
        cost = 0;
    }

    /** Fills in every cell between a search's nodes, walking back from the goal. */
    void trace(Frontier frontier, int goal, GridArea area) {
        cost = (double) frontier.cost(goal) / Frontier.STRAIGHT;
        int column = area.column(frontier.x(goal));
        int row = area.row(frontier.y(goal));
        cells[0] = column;
        cells[1] = row;
        size = 1;
        for (int node = frontier.parent(goal); node != Frontier.NONE; node = frontier.parent(node)) {
            int across = area.column(frontier.x(node)) - column;
            int down = area.row(frontier.y(node)) - row;
            int wide = Math.abs(across);
            int tall = Math.abs(down);
            int steps = Math.max(wide, tall);
            if (cells.length < 2 * (size + steps)) {
                cells = Arrays.copyOf(cells, 4 * (size + steps));
            }
            // Backwards, the straight run comes before the diagonal one.
            for (int left = steps; left > 0; left--) {
                if (left <= wide) column += Integer.signum(across);
                if (left <= tall) row += Integer.signum(down);
                cells[2 * size] = column;
                cells[2 * size++ + 1] = row;
            }
            diagonals += Math.min(wide, tall);
        }
    }

    private int offset(int index) {
        return 2 * (size - 1 - Objects.checkIndex(index, size));
    }

    @Override
    public String toString() {
        return size == 0
                ? "no route"
                : "route of " + size + " cells from (" + column(0) + ", " + row(0) + ") to (" + cells[0] + ", "
                        + cells[1] + ")";
    }
}
