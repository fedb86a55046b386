package rgame.scene;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The game's one source of chance, as a root system. The same seed gives the same numbers on every machine and every
 * release of Java, which is what lets a replay repeat a game. Using it in {@code onDraw} is an error.
 */
public final class RandomSource extends Component implements RandomGenerator {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final long seed;
    private long state;

    /** A source of its own, for a scene or a test that should not disturb the game's. */
    public RandomSource(long seed) {
        this.seed = seed;
        this.state = scramble(seed);
    }

    /** The seed that it started from. */
    public long seed() {
        return seed;
    }

    @Override
    public long nextLong() {
        if (node != null && node.tree != null && node.tree.drawPass.isDrawing()) {
            throw new IllegalStateException(
                    "Taking a random number while drawing would make the game depend on its frame"
                            + " rate. Take it in onUpdate or, for looks alone, keep a new RandomSource(seed) in a field.");
        }
        state += GOLDEN_GAMMA;
        return scramble(state);
    }

    // The interface leaves the derived forms to the JDK, which may change them, so the common ones are pinned here.

    @Override
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    /** A number from {@code origin} up to {@code bound}. The two may be equal. */
    @Override
    public double nextDouble(double origin, double bound) {
        if (!(origin <= bound) || !Double.isFinite(bound - origin)) {
            throw new IllegalArgumentException("No number lies from " + origin + " up to " + bound);
        }
        return Math.max(origin, Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound)));
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("No whole number lies from " + origin + " up to " + bound);
        }
        return (int) (origin + Math.unsignedMultiplyHigh(nextLong(), (long) bound - origin));
    }

    @Override
    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    /** True with a probability of 0 to 1. */
    public boolean chance(double probability) {
        return nextDouble() < probability;
    }

    /** One of the items, each as likely as the next. */
    public <T> T pick(List<T> items) {
        return items.get(nextInt(items.size()));
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(state);
    }

    /** The SplitMix64 finaliser: every bit of the result depends on every bit of the value. */
    static long scramble(long value) {
        long mixed = value + GOLDEN_GAMMA;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
