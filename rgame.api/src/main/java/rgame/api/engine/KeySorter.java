package rgame.api.engine;

import java.util.Arrays;

/** A stable sort of ints by unsigned long keys, in linear time and with no allocation once it has grown. */
public final class KeySorter {
    private static final int RADIX_FROM = 64;

    private long[] keys = {};
    private long[] spareKeys = {};
    private int[] spareValues = {};
    private int[] starts = {};

    /** A sorter with no room yet. */
    public KeySorter() {}

    /** The array to put the keys in, in the order of the values. */
    public long[] keys(int capacity) {
        if (keys.length < capacity) {
            keys = new long[capacity];
            if (capacity >= RADIX_FROM) {
                spareKeys = new long[capacity];
                spareValues = new int[capacity];
                starts = new int[257];
            }
        }
        return keys;
    }

    /** Sorts the first {@code count} values by the keys that were just filled in. */
    public void sort(int[] values, int count) {
        if (count < RADIX_FROM) {
            insertionSort(values, count);
            return;
        }
        long differing = 0;
        for (int i = 1; i < count; i++) {
            differing |= keys[i] ^ keys[0];
        }
        for (int shift = 0; shift < 64; shift += 8) {
            if (((differing >>> shift) & 255) != 0) {
                sortByByte(values, count, shift);
            }
        }
    }

    private void sortByByte(int[] values, int count, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[(int) ((keys[i] >>> shift) & 255) + 1]++;
        }
        for (int digit = 1; digit < 256; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < count; i++) {
            int place = starts[(int) ((keys[i] >>> shift) & 255)]++;
            spareKeys[place] = keys[i];
            spareValues[place] = values[i];
        }
        System.arraycopy(spareKeys, 0, keys, 0, count);
        System.arraycopy(spareValues, 0, values, 0, count);
    }

    private void insertionSort(int[] values, int count) {
        for (int i = 1; i < count; i++) {
            long key = keys[i];
            int value = values[i];
            int place = i;
            for (; place > 0 && Long.compareUnsigned(keys[place - 1], key) > 0; place--) {
                keys[place] = keys[place - 1];
                values[place] = values[place - 1];
            }
            keys[place] = key;
            values[place] = value;
        }
    }
}
