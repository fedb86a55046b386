package rgame.tiled.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import rgame.tiled.cells.LongIndex;

/** Works something out once for each gid, flags included, and then finds it without allocating. */
final class GidCache<T extends @Nullable Object> {
    private final IntFunction<T> compute;
    private final List<T> values = new ArrayList<>();
    private LongIndex positions = new LongIndex();
    // Most gids are small and unflipped, and are found here with no hashing.
    private final @Nullable Object[] small = new Object[1 << 13];

    GidCache(IntFunction<T> compute) {
        this.compute = compute;
    }

    @SuppressWarnings("unchecked") // Only find() stores in the array.
    T get(int gid) {
        Object known = gid >= 0 && gid < small.length ? small[gid] : null;
        return known != null ? (T) known : find(gid);
    }

    void clear() {
        values.clear();
        positions = new LongIndex();
        Arrays.fill(small, null);
    }

    private T find(int gid) {
        int position = positions.get(gid);
        if (position != LongIndex.ABSENT) {
            return values.get(position);
        }
        T value = compute.apply(gid);
        positions.put(gid, values.size());
        values.add(value);
        if (gid >= 0 && gid < small.length) {
            small[gid] = value;
        }
        return value;
    }
}
