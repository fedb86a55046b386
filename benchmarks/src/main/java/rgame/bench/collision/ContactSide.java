package rgame.bench.collision;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One engine running a {@link ShapeScene}. It hears each pair begin and end. */
abstract class ContactSide implements AutoCloseable {
    private @Nullable Set<Long> pairs;
    private int tick;
    long events;

    /** Moves every shape, and reports the contacts. */
    abstract void step();

    /** Reverses every shape. */
    abstract void turn();

    @Override
    public void close() {}

    final long tick() {
        if (++tick % ShapeScene.TICKS_BETWEEN_TURNS == 0) turn();
        step();
        return events;
    }

    /** Runs some ticks, and returns the pairs that the events leave in contact. */
    final Set<Long> pairsAfter(int ticks) {
        var open = new HashSet<Long>();
        pairs = open;
        for (int i = 0; i < ticks; i++) tick();
        return open;
    }

    final void report(int one, int other, boolean began) {
        events++;
        if (pairs == null) return;
        long pair = (long) Math.min(one, other) << 32 | Math.max(one, other);
        if (began) pairs.add(pair);
        else pairs.remove(pair);
    }
}
