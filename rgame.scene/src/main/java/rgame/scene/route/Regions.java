package rgame.scene.route;

/**
 * Tells at once whether two open cells are joined. It labels runs of open cells along the rows, not cells, so that
 * labelling again after a change costs little. A diagonal step needs both sides open, so four neighbours are enough.
 */
final class Regions {
    private final BitRows open;

    /** For each word, how many runs start in the words before it. */
    private final int[] runsBefore;

    private int[] parents = new int[0];

    Regions(BitRows open) {
        this.open = open;
        this.runsBefore = new int[open.words.length];
    }

    void relabel() {
        long[] words = open.words;
        int runs = 0;
        for (int word = 0; word < words.length; word++) {
            runsBefore[word] = runs;
            runs += Long.bitCount(runStarts(word));
        }
        if (parents.length < runs) {
            parents = new int[runs + runs / 2];
        }
        for (int run = 0; run < runs; run++) {
            parents[run] = run;
        }
        for (int word = open.stride; word < words.length; word++) {
            int above = word - open.stride;
            long shared = words[word] & words[above];
            for (long firsts = shared & ~(shared << 1); firsts != 0; firsts &= firsts - 1) {
                int bit = Long.numberOfTrailingZeros(firsts);
                parents[root(runAt(word, bit))] = root(runAt(above, bit));
            }
        }
    }

    /** The label of an open cell. */
    int of(int x, int y) {
        return root(runAt(y * open.stride + (x >> 6), x & 63));
    }

    private long runStarts(int word) {
        return open.words[word] & ~open.leftOf(word);
    }

    private int runAt(int word, int bit) {
        return runsBefore[word] + Long.bitCount(runStarts(word) & -1L >>> ~bit) - 1;
    }

    private int root(int run) {
        int at = run;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
