package rgame.scene.world;

import static rgame.scene.world.GridChunk.MASK;
import static rgame.scene.world.GridChunk.SHIFT;

import org.jspecify.annotations.Nullable;

/**
 * The cells that stop movers and shape routes. It has no edges: every cell is open until it is set, columns and rows may
 * be negative, and only the parts that hold something take memory.
 *
 * <p>Each edit that changes a cell raises {@link #revision} by one. Whoever derives data from the grid keeps the revision
 * that it last saw, and compares.
 */
public final class SolidGrid {

    private @Nullable GridChunk[] table = new GridChunk[16];
    private int chunks;

    private long revision;
    private long contentHash;

    private int firstColumn = Integer.MAX_VALUE;
    private int firstRow = Integer.MAX_VALUE;
    private int lastColumn = Integer.MIN_VALUE;
    private int lastRow = Integer.MIN_VALUE;

    /** A grid in which every cell is open. */
    public SolidGrid() {}

    /** Whether any of a cell is solid, or something occupies it. One-way and sensor cells are not solid. */
    public boolean isSolid(int column, int row) {
        return (word(column >> SHIFT, row) >>> column & 1) != 0;
    }

    /** {@link #isSolid} for 64 cells of a row at once: bit 0 is {@code column}, bit 63 is {@code column + 63}. */
    public long solidBits(int column, int row) {
        int offset = column & MASK;
        long bits = word(column >> SHIFT, row) >>> offset;
        return offset == 0 ? bits : bits | word((column >> SHIFT) + 1, row) << -offset;
    }

    /** The shape that a cell was given. Occupants do not change it. */
    public CellShape shape(int column, int row) {
        GridChunk chunk = find(column >> SHIFT, row >> SHIFT);
        return chunk == null ? CellShape.EMPTY : chunk.shape(column & MASK, row & MASK);
    }

    /** The shape that a mover meets in a cell: {@link CellShape#FULL} while it is occupied, else its own. */
    public CellShape blockingShape(int column, int row) {
        GridChunk chunk = find(column >> SHIFT, row >> SHIFT);
        if (chunk == null) return CellShape.EMPTY;
        int x = column & MASK;
        int y = row & MASK;
        return chunk.occupants(x, y) > 0 ? CellShape.FULL : chunk.shape(x, y);
    }

    /** Makes a cell wholly solid, or open. */
    public void setSolid(int column, int row, boolean solid) {
        set(column, row, solid ? CellShape.FULL : CellShape.EMPTY);
    }

    /** Gives a cell a shape. */
    public void set(int column, int row, CellShape shape) {
        CellShape old = shape(column, row);
        if (old.equals(shape)) return;
        chunkForEdit(column, row).setShape(column & MASK, row & MASK, shape);
        changed(column, row, fingerprint(shape) - fingerprint(old));
    }

    /** Gives a shape to each cell of a rectangle. */
    public void fill(int column, int row, int columns, int rows, CellShape shape) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) set(column + x, row + y, shape);
        }
    }

    /** Counts one more occupant in a cell, which is wholly solid until the last one leaves. */
    public void occupy(int column, int row) {
        chunkForEdit(column, row).addOccupants(column & MASK, row & MASK, 1);
        changed(column, row, 1);
    }

    /**
     * Counts one occupant fewer in a cell.
     *
     * @throws IllegalStateException if it has none
     */
    public void vacate(int column, int row) {
        if (occupants(column, row) == 0) {
            throw new IllegalStateException(
                    "Cell (" + column + ", " + row + ") has no occupant. Call vacate once for each call of occupy.");
        }
        chunkForEdit(column, row).addOccupants(column & MASK, row & MASK, -1);
        changed(column, row, -1);
    }

    /** How many occupants a cell has. */
    public int occupants(int column, int row) {
        GridChunk chunk = find(column >> SHIFT, row >> SHIFT);
        return chunk == null ? 0 : chunk.occupants(column & MASK, row & MASK);
    }

    /** The number of changes so far. */
    public long revision() {
        return revision;
    }

    /** A digest of every cell, for a state hash. It costs nothing to read, and does not depend on the order of edits. */
    public long contentHash() {
        return contentHash;
    }

    /** The least column that was ever edited; greater than {@link #lastColumn} if none was. */
    public int firstColumn() {
        return firstColumn;
    }

    /** The greatest column that was ever edited. */
    public int lastColumn() {
        return lastColumn;
    }

    /** The least row that was ever edited; greater than {@link #lastRow} if none was. */
    public int firstRow() {
        return firstRow;
    }

    /** The greatest row that was ever edited. */
    public int lastRow() {
        return lastRow;
    }

    @SuppressWarnings("ReferenceEquality") // A shortcut for the constant that most cells hold.
    private static long fingerprint(CellShape shape) {
        if (shape == CellShape.FULL) return 1L << 40;
        if (shape.isEmpty()) return 0;
        if (shape.equals(CellShape.FULL)) return 1L << 40;
        return (1L << 41) + shape.hashCode();
    }

    private void changed(int column, int row, long difference) {
        revision++;
        long place = (column * 0x9E3779B97F4A7C15L + row + 1) * 0xD1B54A32D192ED03L;
        contentHash += ((place ^ place >>> 29) | 1) * difference;
        firstColumn = Math.min(firstColumn, column);
        lastColumn = Math.max(lastColumn, column);
        firstRow = Math.min(firstRow, row);
        lastRow = Math.max(lastRow, row);
    }

    private long word(int chunkColumn, int row) {
        GridChunk chunk = find(chunkColumn, row >> SHIFT);
        return chunk == null ? 0 : chunk.solid[row & MASK];
    }

    private @Nullable GridChunk find(int chunkColumn, int chunkRow) {
        return table[slot(chunkColumn, chunkRow)];
    }

    /** The slot that holds a chunk, or the free one where it belongs. */
    private int slot(int chunkColumn, int chunkRow) {
        int mask = table.length - 1;
        int mixed = chunkColumn * 0x9E3779B1 + chunkRow * 0x85EBCA77;
        for (int slot = (mixed ^ mixed >>> 15) & mask; ; slot = (slot + 1) & mask) {
            GridChunk chunk = table[slot];
            if (chunk == null || (chunk.chunkColumn == chunkColumn && chunk.chunkRow == chunkRow)) return slot;
        }
    }

    private GridChunk chunkForEdit(int column, int row) {
        GridChunk chunk = find(column >> SHIFT, row >> SHIFT);
        if (chunk != null) return chunk;
        if (++chunks * 2 > table.length) {
            @Nullable GridChunk[] old = table;
            table = new GridChunk[old.length * 2];
            for (GridChunk kept : old) {
                if (kept != null) table[slot(kept.chunkColumn, kept.chunkRow)] = kept;
            }
        }
        chunk = new GridChunk(column >> SHIFT, row >> SHIFT);
        table[slot(chunk.chunkColumn, chunk.chunkRow)] = chunk;
        return chunk;
    }
}
