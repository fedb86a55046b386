package rgame.tiled;

/**
 * A rectangle of cells.
 *
 * @param column the first column
 * @param row the first row
 * @param columns how many columns it spans
 * @param rows how many rows it spans
 */
public record CellBox(int column, int row, int columns, int rows) {
    /** No cells. */
    public static final CellBox EMPTY = new CellBox(0, 0, 0, 0);

    /** Whether it holds no cell. */
    public boolean isEmpty() {
        return columns <= 0 || rows <= 0;
    }

    /** Whether it holds a cell. */
    public boolean contains(int cellColumn, int cellRow) {
        return cellColumn >= column && cellColumn < column + columns && cellRow >= row && cellRow < row + rows;
    }

    /** The smallest box that holds both this one and another. */
    public CellBox union(CellBox other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(column, other.column);
        int top = Math.min(row, other.row);
        int right = Math.max(column + columns, other.column + other.columns);
        int bottom = Math.max(row + rows, other.row + other.rows);
        return new CellBox(left, top, right - left, bottom - top);
    }
}
