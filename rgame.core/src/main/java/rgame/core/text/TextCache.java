package rgame.core.text;

import java.util.Arrays;

/**
 * Remembers a row of ints for each text, in memory of a fixed size, without allocating.
 *
 * <p>It fills one half while the other still answers, and a hit in the old half is copied to the new. So what is in use
 * survives any number of texts that are seen once.
 */
final class TextCache {
    // An entry: tag, text length, value size, the chars, the value.
    private static final int HEADER = 3;
    private static final int WORDS_PER_SLOT = 8;

    private final int capacity;
    private final int[][] words;
    private final int[][] slots;
    private int young;
    private int used = 1;
    private int entries;
    private int foundAt;
    private int foundSize;

    /** Takes a little over eight bytes for each unit of {@code capacity}, a power of two. */
    TextCache(int capacity) {
        this.capacity = capacity;
        words = new int[2][capacity];
        slots = new int[2][capacity / WORDS_PER_SLOT];
    }

    /** The size of the value kept for a text, or -1. {@link #copyFound} then reads it. */
    int find(int tag, char[] text, int length) {
        int at = slots[young][slot(young, tag, text, length)];
        if (at == 0) {
            int old = young ^ 1;
            at = slots[old][slot(old, tag, text, length)];
            if (at == 0) return -1;
            int size = HEADER + length + words[old][at + 2];
            if (!fits(size)) return -1;
            System.arraycopy(words[old], at, words[young], used, size);
            at = claim(tag, text, length, size);
        }
        foundAt = at + HEADER + length;
        foundSize = words[young][at + 2];
        return foundSize;
    }

    void copyFound(int[] out) {
        System.arraycopy(words[young], foundAt, out, 0, foundSize);
    }

    /** Keeps a value for a text that was not found, unless it would crowd out too much else. */
    void put(int tag, char[] text, int length, int[] value, int valueSize) {
        long size = (long) HEADER + length + valueSize;
        if (size > capacity / 4) return;
        if (!fits((int) size)) {
            young ^= 1;
            used = 1;
            entries = 0;
            Arrays.fill(slots[young], 0);
        }
        int[] into = words[young];
        into[used] = tag;
        into[used + 1] = length;
        into[used + 2] = valueSize;
        for (int i = 0; i < length; i++) into[used + HEADER + i] = text[i];
        System.arraycopy(value, 0, into, used + HEADER + length, valueSize);
        claim(tag, text, length, (int) size);
    }

    private boolean fits(int size) {
        return used + size <= capacity && entries < slots[young].length / 2;
    }

    private int claim(int tag, char[] text, int length, int size) {
        int at = used;
        slots[young][slot(young, tag, text, length)] = at;
        used += size;
        entries++;
        return at;
    }

    /** The slot that holds a text, or the empty one where it belongs. */
    private int slot(int half, int tag, char[] text, int length) {
        int hash = tag;
        for (int i = 0; i < length; i++) hash = (hash + text[i]) * 0x9E3779B1;
        int[] table = slots[half];
        int slot = (hash ^ (hash >>> 15)) & (table.length - 1);
        while (table[slot] != 0 && !holds(words[half], table[slot], tag, text, length)) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private static boolean holds(int[] words, int at, int tag, char[] text, int length) {
        if (words[at] != tag || words[at + 1] != length) return false;
        for (int i = 0; i < length; i++) {
            if (words[at + HEADER + i] != text[i]) return false;
        }
        return true;
    }
}
