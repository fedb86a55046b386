package rgame.tiled.cells;

import java.util.Arrays;

/** Cells anywhere on the plane, in blocks of 16 by 16 that exist only where something was stored. */
public final class SparseCells implements Cells {
    /** The cells along each side of a block. */
    public static final int SIDE = 16;

    private static final int SHIFT = 4;
    private static final int MASK = SIDE - 1;

    private final LongIndex index = new LongIndex();
    private long[] keys = new long[4];
    private int[][] blocks = new int[4][];
    private int count;

    /** No cells. */
    public SparseCells() {}

    @Override
    public int get(int column, int row) {
        int block = count == 0 ? LongIndex.ABSENT : index.get(key(column, row));
        return block == LongIndex.ABSENT ? 0 : blocks[block][offset(column, row)];
    }

    /** Stores a value. Storing 0 where there is no block makes none. */
    public void set(int column, int row, int value) {
        long key = key(column, row);
        int block = index.get(key);
        if (block == LongIndex.ABSENT) {
            if (value == 0) {
                return;
            }
            block = addBlock(key);
        }
        blocks[block][offset(column, row)] = value;
    }

    /** How many cells its blocks have room for. */
    public long stored() {
        return (long) count * SIDE * SIDE;
    }

    @Override
    public void forEach(Visitor visitor) {
        for (int block = 0; block < count; block++) {
            int left = LongIndex.x(keys[block]) << SHIFT;
            int top = LongIndex.y(keys[block]) << SHIFT;
            int[] values = blocks[block];
            for (int at = 0; at < values.length; at++) {
                if (values[at] != 0) {
                    visitor.visit(left + (at & MASK), top + (at >> SHIFT), values[at]);
                }
            }
        }
    }

    private int addBlock(long key) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, count * 2);
            blocks = Arrays.copyOf(blocks, count * 2);
        }
        keys[count] = key;
        blocks[count] = new int[SIDE * SIDE];
        index.put(key, count);
        return count++;
    }

    private static long key(int column, int row) {
        return LongIndex.key(column >> SHIFT, row >> SHIFT);
    }

    private static int offset(int column, int row) {
        return (row & MASK) << SHIFT | (column & MASK);
    }
}
