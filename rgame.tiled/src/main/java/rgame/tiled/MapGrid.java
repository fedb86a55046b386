package rgame.tiled;

import rgame.api.graphics.Bounds;
import rgame.tiled.cells.Cells;
import rgame.tiled.cells.LongIndex;
import rgame.tiled.format.Element;

/**
 * Converts between cells and pixels, in any orientation. It answers for cells outside the map too, and allocates
 * nothing.
 *
 * {@snippet :
 * int column = map.grid().columnAt(x, y);
 * int row = map.grid().rowAt(x, y);
 * marker.setPosition(map.grid().centerX(column, row), map.grid().centerY(column, row));
 * }
 */
public final class MapGrid {
    /** No cell is further than this from cell (0, 0). */
    public static final int MAX_CELL = Cells.LIMIT;

    private static final int MAX_TILE_SIDE = 1 << 20;

    private enum Axis {
        X,
        Y
    }

    private enum Parity {
        EVEN,
        ODD
    }

    private final MapOrientation orientation;
    private final int width;
    private final int height;
    private final boolean staggersColumns;
    private final int shiftedParity;
    private final int side;
    // On a staggered or hexagonal map, the distance between neighbours along the stagger axis.
    private final int pitch;
    private final int isometricOrigin;
    private final int skewX;
    private final int skewY;

    MapGrid(Element map) {
        orientation = map.choice("orientation", MapOrientation.ORTHOGONAL);
        // Tiled works in whole half cells on staggered and hexagonal maps.
        int least = isStaggered() ? 2 : 1;
        width = map.integer("tilewidth", 0, least, MAX_TILE_SIDE) / least * least;
        height = map.integer("tileheight", 0, least, MAX_TILE_SIDE) / least * least;
        staggersColumns = isStaggered() && map.choice("staggeraxis", Axis.Y) == Axis.X;
        shiftedParity = isStaggered() && map.choice("staggerindex", Parity.ODD) == Parity.EVEN ? 0 : 1;
        side = orientation == MapOrientation.HEXAGONAL ? map.integer("hexsidelength", 0, 0, MAX_TILE_SIDE) : 0;
        pitch = ((staggersColumns ? width : height) - side) / 2 + side;
        isometricOrigin = (int) Math.min(map.integer("height", 0, 0, MAX_CELL) * (long) width / 2, Integer.MAX_VALUE);
        boolean oblique = orientation == MapOrientation.OBLIQUE;
        skewX = oblique ? map.integer("skewx", 0, -MAX_TILE_SIDE, MAX_TILE_SIDE) : 0;
        skewY = oblique ? map.integer("skewy", 0, -MAX_TILE_SIDE, MAX_TILE_SIDE) : 0;
        if (determinant() == 0) {
            throw map.fail("skewx and skewy flatten every cell into a line");
        }
    }

    /** How the cells are laid out. */
    public MapOrientation orientation() {
        return orientation;
    }

    /** The width of the box round one cell. */
    public int cellWidth() {
        return width;
    }

    /** The height of the box round one cell. */
    public int cellHeight() {
        return height;
    }

    /** Whether every other column is shifted down, as on a map of flat-topped hexagons, and not every other row. */
    public boolean staggersColumns() {
        return staggersColumns;
    }

    /** Whether this row, or this column if the map {@link #staggersColumns}, is shifted by half a cell. */
    public boolean isShifted(int index) {
        return isStaggered() && (index & 1) == shiftedParity;
    }

    /** The left edge of the box round a cell. On an oblique map, where the cell's tile starts. */
    public double left(int column, int row) {
        return switch (orientation) {
            case ORTHOGONAL, OBLIQUE -> (double) column * width + (row + 1.0) * skewX;
            case ISOMETRIC -> isometricOrigin + ((double) column - row - 1) * width / 2;
            case STAGGERED, HEXAGONAL ->
                staggersColumns ? (double) column * pitch : (column + (isShifted(row) ? 0.5 : 0)) * width;
        };
    }

    /** The top edge of the box round a cell. On an oblique map, where the cell's tile starts. */
    public double top(int column, int row) {
        return switch (orientation) {
            case ORTHOGONAL, OBLIQUE -> (double) row * height + (double) column * skewY;
            case ISOMETRIC -> ((double) column + row) * height / 2;
            case STAGGERED, HEXAGONAL ->
                staggersColumns ? (row + (isShifted(column) ? 0.5 : 0)) * height : (double) row * pitch;
        };
    }

    /** The x of a cell's centre. */
    public double centerX(int column, int row) {
        return left(column, row) + (width - skewX) / 2.0;
    }

    /** The y of a cell's centre. */
    public double centerY(int column, int row) {
        return top(column, row) + (height + skewY) / 2.0;
    }

    /** The column of the cell that holds a point. */
    public int columnAt(double x, double y) {
        return LongIndex.x(cellAt(x, y));
    }

    /** The row of the cell that holds a point. */
    public int rowAt(double x, double y) {
        return LongIndex.y(cellAt(x, y));
    }

    /** Fills {@code out} with the box in pixels round some cells, and returns it. */
    public Bounds bounds(CellBox cells, Bounds out) {
        if (cells.isEmpty()) {
            return out.set(0, 0, 0, 0);
        }
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        // The outermost two columns and rows on each side hold the extremes, whichever of them are shifted.
        for (int i = 0; i < 16; i++) {
            int column = cells.column() + nearEdge(i & 3, cells.columns());
            int row = cells.row() + nearEdge(i >> 2, cells.rows());
            left = Math.min(left, left(column, row) - Math.max(skewX, 0));
            top = Math.min(top, top(column, row) + Math.min(skewY, 0));
            right = Math.max(right, left(column, row) - Math.min(skewX, 0));
            bottom = Math.max(bottom, top(column, row) + Math.max(skewY, 0));
        }
        int across = isStaggered() && staggersColumns ? 2 * pitch - side : width;
        int down = isStaggered() && !staggersColumns ? 2 * pitch - side : height;
        return out.set(left, top, right + across, bottom + down);
    }

    /** Where a position in an object layer lies on the map. Tiled stores them unprojected. */
    MapPoint project(double x, double y) {
        return orientation == MapOrientation.ISOMETRIC
                ? new MapPoint(isometricOrigin + (x - y) / height * width / 2, (x + y) / 2)
                : new MapPoint(x + y / height * skewX, y + x / width * skewY);
    }

    private static int nearEdge(int which, int count) {
        return Math.clamp(which < 2 ? which : count - 4 + which, 0, count - 1);
    }

    private boolean isStaggered() {
        return orientation == MapOrientation.STAGGERED || orientation == MapOrientation.HEXAGONAL;
    }

    private double determinant() {
        return (double) width * height - (double) skewX * skewY;
    }

    private long cellAt(double x, double y) {
        return switch (orientation) {
            case ORTHOGONAL -> LongIndex.key(floor(x / width), floor(y / height));
            case OBLIQUE ->
                LongIndex.key(
                        floor((x * height - y * skewX) / determinant()),
                        floor((y * width - x * skewY) / determinant()));
            case ISOMETRIC -> {
                double across = (x - isometricOrigin) / width;
                yield LongIndex.key(floor(y / height + across), floor(y / height - across));
            }
            case STAGGERED, HEXAGONAL -> staggeredCellAt(x, y);
        };
    }

    // Each line of cells owns a strip, but for the two corners beside each cell's tip, which the line before fills.
    private long staggeredCellAt(double x, double y) {
        double along = staggersColumns ? y / height : x / width;
        double across = staggersColumns ? x : y;
        int line = floor(across / pitch);
        double inLine = along - (isShifted(line) ? 0.5 : 0);
        double fromTip = Math.abs(inLine - Math.floor(inLine) - 0.5) * 2;
        if (across - (double) line * pitch < fromTip * (pitch - side)) {
            line--;
        }
        int slot = floor(along - (isShifted(line) ? 0.5 : 0));
        return staggersColumns ? LongIndex.key(line, slot) : LongIndex.key(slot, line);
    }

    // Far points give far cells, with room left for callers to add and subtract.
    private static int floor(double value) {
        return (int) Math.floor(Math.clamp(value, -4.0 * MAX_CELL, 4.0 * MAX_CELL));
    }
}
