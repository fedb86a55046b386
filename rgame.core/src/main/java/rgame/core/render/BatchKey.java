package rgame.core.render;

import rgame.api.graphics.Blend;
import rgame.api.graphics.Filter;

/** The state that a batch's records share, packed in one long so that the common check is one comparison. */
final class BatchKey {
    /** Matches no real key. */
    static final long NONE = -1;

    private static final Blend[] BLENDS = Blend.values();
    private static final Filter[] FILTERS = Filter.values();

    // The filter is the lowest bit, so that an image's can be or-ed in.
    private static final int BLEND_SHIFT = 1;
    private static final int Z_SHIFT = 4;
    private static final int HIDDEN_SHIFT = 14;
    private static final int SCOPE_SHIFT = 32;

    private BatchKey() {}

    static Filter filter(long key) {
        return FILTERS[(int) key & 1];
    }

    static long withFilterOf(long key, long other) {
        return with(key, 0, 1, (int) other);
    }

    static Blend blend(long key) {
        return BLENDS[get(key, BLEND_SHIFT, 3)];
    }

    static long withBlend(long key, Blend blend) {
        return with(key, BLEND_SHIFT, 3, blend.ordinal());
    }

    static int z(long key) {
        return get(key, Z_SHIFT, 10) << 22 >> 22;
    }

    static long withZ(long key, int z) {
        return with(key, Z_SHIFT, 10, z);
    }

    /** The views, as bits, that do not show it. */
    static int hidden(long key) {
        return get(key, HIDDEN_SHIFT, 8);
    }

    static long withHidden(long key, int views) {
        return with(key, HIDDEN_SHIFT, 8, views);
    }

    /** The index of its {@link Scope}. */
    static int scope(long key) {
        return (int) (key >>> SCOPE_SHIFT);
    }

    static long withScope(long key, int scope) {
        return with(key, SCOPE_SHIFT, 31, scope);
    }

    private static int get(long key, int shift, int bits) {
        return (int) ((key >>> shift) & ((1L << bits) - 1));
    }

    private static long with(long key, int shift, int bits, int value) {
        long mask = ((1L << bits) - 1) << shift;
        return (key & ~mask) | (((long) value << shift) & mask);
    }
}
