package rgame.core.text;

import java.util.Arrays;

/** The glyphs of one line from left to right, in {@link NativeFace#EM} units. Reused from one line to the next. */
final class ShapedLine {
    private static final int STRIDE = 5;

    private int[] words = new int[256 * STRIDE];
    private int count;

    void clear() {
        count = 0;
    }

    void add(int face, int glyph, int cluster, boolean rightToLeft, int advance, int offsetX, int offsetY) {
        int at = count++ * STRIDE;
        if (at == words.length) words = Arrays.copyOf(words, at * 2);
        words[at] = face << 16 | (glyph & 0xFFFF);
        words[at + 1] = cluster << 1 | (rightToLeft ? 1 : 0);
        words[at + 2] = advance;
        words[at + 3] = offsetX;
        words[at + 4] = offsetY;
    }

    /** Becomes the line that a cache holds for a text, if it holds one. */
    boolean load(TextCache cache, int tag, char[] text, int length) {
        int size = cache.find(tag, text, length);
        if (size < 0) return false;
        if (size > words.length) words = new int[size];
        cache.copyFound(words);
        count = size / STRIDE;
        return true;
    }

    void store(TextCache cache, int tag, char[] text, int length) {
        cache.put(tag, text, length, words, count * STRIDE);
    }

    int count() {
        return count;
    }

    /** The index of the face in its family, in the high half, and the glyph of that face in the low. */
    int key(int index) {
        return words[index * STRIDE];
    }

    /** The index of the first char that a glyph comes from. */
    int cluster(int index) {
        return words[index * STRIDE + 1] >> 1;
    }

    boolean isRightToLeft(int index) {
        return (words[index * STRIDE + 1] & 1) != 0;
    }

    int advance(int index) {
        return words[index * STRIDE + 2];
    }

    int offsetX(int index) {
        return words[index * STRIDE + 3];
    }

    /** Upward from the baseline. */
    int offsetY(int index) {
        return words[index * STRIDE + 4];
    }
}
