package rgame.tiled.cells;

/** A hash table from a pair of ints to a position in some list. Looking up allocates nothing. */
public final class LongIndex {
    /** What {@link #get} answers for a key that is not there. */
    public static final int ABSENT = -1;

    private long[] keys = new long[16];
    // Each is a position plus one, so that zero marks a free slot.
    private int[] values = new int[16];
    private int size;

    /** An empty table. */
    public LongIndex() {}

    /** Packs two coordinates into a key. */
    public static long key(int x, int y) {
        return (long) y << 32 | Integer.toUnsignedLong(x);
    }

    /** The first coordinate of a key. */
    public static int x(long key) {
        return (int) key;
    }

    /** The second coordinate of a key. */
    public static int y(long key) {
        return (int) (key >> 32);
    }

    /** The position stored under a key, or {@link #ABSENT}. */
    public int get(long key) {
        return values[find(key)] - 1;
    }

    /** Stores a position under a key that is not there yet. */
    public void put(long key, int position) {
        if (++size * 2 > keys.length) {
            grow();
        }
        store(key, position + 1);
    }

    /** Forgets a key, if it is there. */
    public void remove(long key) {
        int mask = keys.length - 1;
        int gap = find(key);
        if (values[gap] == 0) {
            return;
        }
        size--;
        // Later entries of the run move back into the gap, so that no search stops short of them.
        for (int at = (gap + 1) & mask; values[at] != 0; at = (at + 1) & mask) {
            if (((at - home(keys[at])) & mask) >= ((at - gap) & mask)) {
                keys[gap] = keys[at];
                values[gap] = values[at];
                gap = at;
            }
        }
        values[gap] = 0;
    }

    private int home(long key) {
        return (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(keys.length - 1));
    }

    private int find(long key) {
        int at = home(key);
        while (values[at] != 0 && keys[at] != key) {
            at = (at + 1) & (keys.length - 1);
        }
        return at;
    }

    private void store(long key, int value) {
        int at = find(key);
        keys[at] = key;
        values[at] = value;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldValues = values;
        keys = new long[oldKeys.length * 2];
        values = new int[oldKeys.length * 2];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldValues[i] != 0) {
                store(oldKeys[i], oldValues[i]);
            }
        }
    }
}
