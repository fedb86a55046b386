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
    // Most gids are small and unflipped, and skip the hashing. Each entry is a position plus one.
    private final int[] small = new int[1 << 13];
    private LongIndex others = new LongIndex();

    GidCache(IntFunction<T> compute) {
        this.compute = compute;
    }

    T get(int gid) {
        int position = gid >= 0 && gid < small.length ? small[gid] - 1 : others.get(gid);
        return values.get(position >= 0 ? position : add(gid));
    }

    void clear() {
        values.clear();
        Arrays.fill(small, 0);
        others = new LongIndex();
    }

    private int add(int gid) {
        values.add(compute.apply(gid));
        if (gid >= 0 && gid < small.length) {
            small[gid] = values.size();
        } else {
            others.put(gid, values.size() - 1);
        }
        return values.size() - 1;
    }
}
