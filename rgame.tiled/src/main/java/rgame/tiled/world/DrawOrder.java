package rgame.tiled.world;

import rgame.tiled.MapGrid;
import rgame.tiled.MapOrientation;
import rgame.tiled.RenderOrder;
import rgame.tiled.TileMap;

/**
 * Numbers the cells as Tiled draws them, in any orientation: line by line, and within a line slot by slot. A line is
 * level on the screen, unless the map is oblique.
 */
final class DrawOrder {
    private final MapGrid grid;
    private final boolean isometric;
    private final boolean staggersColumns;
    private final int columnSign;
    private final int rowSign;
    // Where columns are staggered, each row is two lines: its raised columns, which have this parity, come first.
    private final int raisedParity;

    DrawOrder(TileMap map) {
        grid = map.grid();
        isometric = map.orientation() == MapOrientation.ISOMETRIC;
        staggersColumns = grid.staggersColumns();
        raisedParity = grid.isShifted(0) ? 1 : 0;
        boolean obeysOrder =
                map.orientation() == MapOrientation.ORTHOGONAL || map.orientation() == MapOrientation.OBLIQUE;
        RenderOrder order = obeysOrder ? map.renderOrder() : RenderOrder.RIGHT_DOWN;
        columnSign = order == RenderOrder.LEFT_DOWN || order == RenderOrder.LEFT_UP ? -1 : 1;
        rowSign = order == RenderOrder.RIGHT_UP || order == RenderOrder.LEFT_UP ? -1 : 1;
    }

    int line(int column, int row) {
        if (isometric) {
            return column + row;
        }
        return staggersColumns ? 2 * row + ((column ^ raisedParity) & 1) : row * rowSign;
    }

    int slot(int column, int row) {
        if (isometric) {
            return (column - row) >> 1;
        }
        return staggersColumns ? column >> 1 : column * columnSign;
    }

    int column(int line, int slot) {
        if (isometric) {
            return ((line + 1) >> 1) + slot;
        }
        return staggersColumns ? 2 * slot + ((line ^ raisedParity) & 1) : slot * columnSign;
    }

    int row(int line, int slot) {
        if (isometric) {
            return (line >> 1) - slot;
        }
        return staggersColumns ? line >> 1 : line * rowSign;
    }

    /** The pixels from one slot to the next. */
    double slotWidth() {
        return Math.abs(grid.left(column(0, 1), row(0, 1)) - grid.left(column(0, 0), row(0, 0)));
    }
}
