package rgame.launcher.stats;

/** Follows a growing total through a run of unknown length, in fixed memory, to say what its second half added. */
final class SecondHalf {
    private final long[] marks = new long[4096];
    private long stride = 1;
    private long steps;
    private long total;

    /** Takes one more step. */
    void add(long amount) {
        total += amount;
        if (++steps % stride != 0) {
            return;
        }
        if (steps / stride == marks.length) {
            for (int i = 0; i < marks.length / 2; i++) {
                marks[i] = marks[i * 2];
            }
            stride *= 2;
        }
        marks[(int) (steps / stride)] = total;
    }

    /** How many steps the second half has: exactly half, or up to 0.1% more in a long run. */
    long steps() {
        return steps - middle() * stride;
    }

    /** What those steps added. */
    long sum() {
        return total - marks[middle()];
    }

    /** What they added on average. */
    double mean() {
        return steps == 0 ? 0 : (double) sum() / steps();
    }

    private int middle() {
        return (int) (steps / 2 / stride);
    }
}
