package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Reuses plain objects, so that a steady game allocates none. For nodes, use {@link Pool}.
 *
 * @param <T> what it holds
 */
public final class ObjectPool<T> {
    private final Supplier<? extends T> factory;
    private final List<T> live = new ArrayList<>();
    private final List<T> idle = new ArrayList<>();

    /** An empty pool. */
    public ObjectPool(Supplier<? extends T> factory) {
        this.factory = factory;
    }

    /** An idle object, or else a new one. It is as its last user left it. */
    public T acquire() {
        T object = idle.isEmpty() ? factory.get() : idle.removeLast();
        live.add(object);
        return object;
    }

    /** Makes idle the live objects that match. The others keep their order. */
    public void reclaimIf(Predicate<? super T> isSpent) {
        int kept = 0;
        int tested = 0;
        try {
            for (; tested < live.size(); tested++) {
                T object = live.get(tested);
                if (isSpent.test(object)) {
                    idle.add(object);
                } else {
                    live.set(kept++, object);
                }
            }
        } finally {
            // Even if the test throws, no object may end up both live and idle.
            while (tested < live.size()) live.set(kept++, live.get(tested++));
            while (live.size() > kept) live.removeLast();
        }
    }

    /** Builds objects now, until it holds this many, live or idle. */
    public void reserve(int count) {
        while (live.size() + idle.size() < count) idle.add(factory.get());
    }

    /** How many objects are live. */
    public int size() {
        return live.size();
    }

    /** A live object, oldest first. */
    public T get(int index) {
        return live.get(index);
    }
}
