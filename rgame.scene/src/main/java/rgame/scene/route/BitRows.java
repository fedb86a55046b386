package rgame.scene.route;

/** A rectangle of bits. Each row starts on a word, so that a scan along one takes 64 cells at a time. */
final class BitRows {
    final long[] words;

    /** The words in a row. */
    final int stride;

    final int height;

    BitRows(int width, int height) {
        this.stride = (width + 63) >> 6;
        this.height = height;
        this.words = new long[stride * height];
    }

    boolean get(int x, int y) {
        return (words[y * stride + (x >> 6)] >>> x & 1) != 0;
    }

    void flip(int x, int y) {
        words[y * stride + (x >> 6)] ^= 1L << x;
    }

    /** The first set bit of row y after x. The row must have one. */
    int next(int x, int y) {
        int first = y * stride;
        int from = x + 1;
        int word = from >> 6;
        long bits = words[first + word] & -1L << from;
        while (bits == 0) {
            bits = words[first + ++word];
        }
        return word << 6 | Long.numberOfTrailingZeros(bits);
    }

    /** The last set bit of row y before x. The row must have one. */
    int previous(int x, int y) {
        int first = y * stride;
        int from = x - 1;
        int word = from >> 6;
        long bits = words[first + word] & -1L >>> ~from;
        while (bits == 0) {
            bits = words[first + --word];
        }
        return word << 6 | 63 - Long.numberOfLeadingZeros(bits);
    }

    /** A word in which each bit holds its left neighbour. A clear border keeps the rows from leaking into each other. */
    long leftOf(int word) {
        return words[word] << 1 | (word == 0 ? 0 : words[word - 1] >>> 63);
    }

    /** A word in which each bit holds its right neighbour. */
    long rightOf(int word) {
        return words[word] >>> 1 | (word + 1 == words.length ? 0 : words[word + 1] << 63);
    }

    /** Writes this rectangle, mirrored about its diagonal, into another. */
    void transposeInto(BitRows target, long[] block) {
        for (int band = 0; band < target.stride; band++) {
            for (int word = 0; word < stride; word++) {
                for (int i = 0; i < 64; i++) {
                    int y = band << 6 | i;
                    block[i] = y < height ? words[y * stride + word] : 0;
                }
                transpose(block);
                for (int i = 0; i < 64 && (word << 6 | i) < target.height; i++) {
                    target.words[(word << 6 | i) * target.stride + band] = block[i];
                }
            }
        }
    }

    /** Transposes 64 by 64 bits by swapping ever smaller quarters. */
    private static void transpose(long[] block) {
        long mask = 0xFFFFFFFFL;
        for (int size = 32; size > 0; size >>= 1, mask ^= mask << size) {
            for (int i = 0; i < 64; i = (i + size + 1) & ~size) {
                long swapped = (block[i] >>> size ^ block[i + size]) & mask;
                block[i] ^= swapped << size;
                block[i + size] ^= swapped;
            }
        }
    }
}
