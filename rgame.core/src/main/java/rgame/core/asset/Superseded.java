package rgame.core.asset;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import rgame.core.atlas.Storage;

/**
 * Pictures whose name has gone to another. A sprite or a recording may still show one, and only the collector knows, so
 * each stays until it is unreachable. Nothing that a game can observe depends on when that is.
 */
final class Superseded {
    /** A steady game makes no garbage, so nothing else would start a collection while device memory fills. */
    private static final long MOST_BYTES_UNCHECKED = 32 << 20;

    /** Keeps the list of tiny pictures short too. */
    private static final long LEAST_WEIGHT = 8 << 10;

    private final List<Storage> waiting = new ArrayList<>();
    private final Set<Storage> known = new HashSet<>();
    private final Consumer<Storage> release;
    private long unchecked;

    Superseded(Consumer<Storage> release) {
        this.release = release;
    }

    void add(Storage storage) {
        if (known.add(storage)) {
            waiting.add(storage);
            unchecked += weight(storage);
        }
    }

    void releaseUnreachable() {
        sweep();
        if (unchecked > MOST_BYTES_UNCHECKED) {
            System.gc();
            sweep();
            unchecked = 0;
        }
    }

    private void sweep() {
        for (int i = waiting.size() - 1; i >= 0; i--) {
            Storage storage = waiting.get(i);
            if (storage.isUnreachable()) {
                waiting.set(i, waiting.getLast());
                waiting.removeLast();
                known.remove(storage);
                unchecked = Math.max(0, unchecked - weight(storage));
                release.accept(storage);
            }
        }
    }

    private static long weight(Storage storage) {
        return Math.max(LEAST_WEIGHT, storage.bytes());
    }
}
