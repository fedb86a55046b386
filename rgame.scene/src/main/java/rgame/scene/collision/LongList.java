package rgame.scene.collision;

import java.util.Arrays;

/** A growing list of longs, each a high and a low int, that sorts in linear time and without allocating. */
final class LongList {
    private static final int DIGIT_BITS = 11;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;
    private static final int FEW = 96;

    long[] items = new long[16];
    int size;

    private long[] spare = new long[0];
    private int[] counts = new int[0];

    static long pack(int high, int low) {
        return (long) high << 32 | Integer.toUnsignedLong(low);
    }

    static int high(long item) {
        return (int) (item >>> 32);
    }

    static int low(long item) {
        return (int) item;
    }

    /** An int whose unsigned order is the float's order. */
    static int sortable(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits ^ (bits >> 31 | Integer.MIN_VALUE);
    }

    void add(long item) {
        reserve(size + 1);
        items[size++] = item;
    }

    void reserve(int capacity) {
        if (capacity > items.length) items = Arrays.copyOf(items, Math.max(capacity, items.length * 2));
    }

    /** Sorts, as unsigned, by the lowest bits of the high half and then by those of the low half. */
    void sort(int highBits, int lowBits) {
        if (size < FEW) {
            insertionSort();
            return;
        }
        if (spare.length < items.length) spare = new long[items.length];
        if (counts.length == 0) counts = new int[DIGIT_MASK + 1];
        for (int shift = 0; shift < lowBits; shift += DIGIT_BITS) sortByDigit(shift);
        for (int shift = 0; shift < highBits; shift += DIGIT_BITS) sortByDigit(32 + shift);
    }

    private void sortByDigit(int shift) {
        long[] from = items;
        long[] to = spare;
        int[] starts = counts;
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) starts[(int) (from[i] >>> shift) & DIGIT_MASK]++;
        for (int digit = 0, total = 0; digit <= DIGIT_MASK; digit++) {
            int count = starts[digit];
            starts[digit] = total;
            total += count;
        }
        for (int i = 0; i < size; i++) to[starts[(int) (from[i] >>> shift) & DIGIT_MASK]++] = from[i];
        items = to;
        spare = from;
    }

    private void insertionSort() {
        for (int i = 1; i < size; i++) {
            long item = items[i];
            int at = i;
            for (; at > 0 && Long.compareUnsigned(items[at - 1], item) > 0; at--) items[at] = items[at - 1];
            items[at] = item;
        }
    }
}
