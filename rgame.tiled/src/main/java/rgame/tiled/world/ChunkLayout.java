package rgame.tiled.world;

import rgame.api.graphics.Bounds;
import rgame.tiled.CellBox;
import rgame.tiled.MapGrid;
import rgame.tiled.MapOrientation;
import rgame.tiled.TileMap;

/**
 * Cuts a layer into chunks that can be drawn one after another and still give Tiled's picture.
 *
 * <p>Square chunks would not: a tile that overhangs the next chunk must cover that chunk's earlier lines, which are drawn
 * later. So chunks lean. Each line of a chunk starts {@link #lean} slots before the line above it, as far as any tile
 * reaches, and then whatever a tile must cover is in its own chunk or in an earlier one.
 */
final class ChunkLayout {
    /** The slots in each line of a chunk. */
    static final int SLOTS = 64;

    private static final int SLOT_SHIFT = 6;
    private static final int MOST_LINES = 32;

    final DrawOrder order;
    /** How many slots earlier each line of a chunk starts than the one before. */
    final int lean;
    /** The lines in a chunk: fewer as the lean grows, so that chunks stay compact. */
    final int lines;
    /** Whether any two tiles can overlap. If not, they may be drawn in any order. */
    final boolean overlaps;

    // The cells that the last call of select found, as ranges of lines and slots.
    int firstLine;
    int lastLine;
    private int firstSlot;
    private int lastSlot;

    private final MapGrid grid;
    private final Bounds reach;
    private final int margin;

    /** Lays out a layer whose tiles all stay within {@code reach} of their cells' bottom-left corners. */
    ChunkLayout(TileMap map, Bounds reach) {
        this.grid = map.grid();
        this.order = new DrawOrder(map);
        this.reach = reach;
        boolean aligned = map.orientation() == MapOrientation.ORTHOGONAL;
        margin = aligned ? 0 : 1;
        overlaps = !aligned || reach.width() > grid.cellWidth() || reach.height() > grid.cellHeight();
        // Lines that are not aligned lie half a slot apart. Oblique ones drift, so there each chunk is one line.
        int slots = (int) Math.ceil(reach.width() / order.slotWidth() + margin / 2.0) - 1;
        lines = map.orientation() == MapOrientation.OBLIQUE ? 1 : Math.max(1, MOST_LINES / Math.max(1, slots));
        lean = lines == 1 ? 0 : Math.max(0, slots);
    }

    int chunkRow(int line) {
        return Math.floorDiv(line, lines);
    }

    int chunkColumn(int line, int slot) {
        return (slot + lean * Math.floorMod(line, lines)) >> SLOT_SHIFT;
    }

    /** The first chunk of a row of chunks that holds a selected cell. */
    int firstChunkColumn(int chunkRow) {
        return chunkColumn(Math.max(firstLine, chunkRow * lines), firstSlot);
    }

    int lastChunkColumn(int chunkRow) {
        return chunkColumn(Math.min(lastLine, chunkRow * lines + lines - 1), lastSlot);
    }

    /** Finds the cells within {@code extent} whose tiles may show in an area, and says whether there are any. */
    boolean select(Bounds area, CellBox extent) {
        if (extent.isEmpty()) {
            return false;
        }
        forget();
        for (int corner = 0; corner < 4; corner++) {
            include(
                    extent.column() + (corner & 1) * (extent.columns() - 1),
                    extent.row() + (corner >> 1) * (extent.rows() - 1));
        }
        int topLine = firstLine;
        int bottomLine = lastLine;
        int leftSlot = firstSlot;
        int rightSlot = lastSlot;

        forget();
        // A tile shows only if its cell's centre lies in the area, widened by as much as tiles reach past that centre.
        double toCenterX = grid.centerX(0, 0) - grid.left(0, 0);
        double toCenterY = grid.centerY(0, 0) - grid.top(0, 0) - grid.cellHeight();
        for (int corner = 0; corner < 4; corner++) {
            double x = toCenterX + ((corner & 1) == 0 ? area.left() - reach.right() : area.right() - reach.left());
            double y = toCenterY + (corner < 2 ? area.top() - reach.bottom() : area.bottom() - reach.top());
            include(grid.columnAt(x, y), grid.rowAt(x, y));
        }
        firstLine = Math.max(firstLine, topLine);
        lastLine = Math.min(lastLine, bottomLine);
        firstSlot = Math.max(firstSlot, leftSlot);
        lastSlot = Math.min(lastSlot, rightSlot);
        return firstLine <= lastLine && firstSlot <= lastSlot;
    }

    private void forget() {
        firstLine = Integer.MAX_VALUE;
        firstSlot = Integer.MAX_VALUE;
        lastLine = Integer.MIN_VALUE;
        lastSlot = Integer.MIN_VALUE;
    }

    private void include(int column, int row) {
        int line = order.line(column, row);
        int slot = order.slot(column, row);
        firstLine = Math.min(firstLine, line - margin);
        lastLine = Math.max(lastLine, line + margin);
        firstSlot = Math.min(firstSlot, slot - margin);
        lastSlot = Math.max(lastSlot, slot + margin);
    }
}
