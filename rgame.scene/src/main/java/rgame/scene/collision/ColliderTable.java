package rgame.scene.collision;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A scene's colliders by slot, their shapes as the tick began, and the index over them.
 *
 * <p>The index is not edited between builds. A search instead widens its rectangle by the furthest that a collider on
 * its layers has moved, adds the few that are new or went far, and leaves the caller to test present shapes. Colliders
 * report their moves only once their layer has been searched, so a scene that only makes contacts pays nothing for it.
 */
final class ColliderTable {
    /** Offsets into {@link #shapes}. MOVE is the travel since the tick before, if a swept collider needs it. */
    static final int X = 0, Y = 1, HALF_WIDTH = 2, HALF_HEIGHT = 3, ROUNDING = 4, MOVE_X = 5, MOVE_Y = 6, STRIDE = 7;

    /** A collider that is not swept and goes further than this in a tick has jumped, not travelled. */
    private static final double LONGEST_STEP = 64;

    /** Testing this many colliders is quicker than searching for them. */
    private static final int FEW = 6;

    private static final byte PRESENT = 1, LOOSE = 2, SWEPT = 4, NEW = 8;

    /** It has not moved since the index last took account of it, and will say when it does. */
    private static final byte WATCHED = 16;

    double[] shapes = new double[0];
    final LayerTable layers = new LayerTable();
    long[] masks = new long[0];
    final BandIndex index = new BandIndex();

    /** A stack of search results. A caller notes its size, searches, reads what was pushed and cuts it back. */
    final LongList found = new LongList();

    private @Nullable Collider[] colliders = new Collider[0];
    private byte[] flags = new byte[0];
    private int limit;
    private int count;
    private int sweptCount;
    private final LongList freeSlots = new LongList();
    private final LongList loose = new LongList();
    private boolean stale = true;

    /** The layers that were searched since the index was built. */
    private long searchedLayers;

    /** The slots on those layers that have moved since the last search. */
    private final LongList moved = new LongList();

    /** Slots whose collider has left. They are kept until its partners have been told. */
    private final LongList retired = new LongList();

    /** For each layer, how far a collider that is not loose may reach beyond its box in the index. */
    private final double[] slacks = new double[BandIndex.MAX_LAYERS];

    int count() {
        return count;
    }

    /** One more than the highest slot ever used. */
    int limit() {
        return limit;
    }

    Collider at(int slot) {
        return Objects.requireNonNull(colliders[slot]);
    }

    /** Whether a slot's collider is in the tree, and its node is not about to be freed. */
    boolean isLive(int slot) {
        return (flags[slot] & PRESENT) != 0 && !at(slot).node().isFreed();
    }

    boolean hasSwept() {
        return sweptCount > 0;
    }

    boolean isSwept(int slot) {
        return (flags[slot] & SWEPT) != 0;
    }

    /** Whether {@link #shapes} holds where this collider was as the tick began. */
    boolean wasMeasured(int slot) {
        return (flags[slot] & NEW) == 0;
    }

    void add(Collider collider) {
        int number = layers.numberOf(collider.layer(), collider);
        maskOf(collider); // One layer too many must be refused before anything has changed.
        int slot = freeSlots.size > 0 ? (int) freeSlots.items[--freeSlots.size] : limit++;
        if (slot == colliders.length) grow(Math.max(16, 2 * slot));
        colliders[slot] = collider;
        flags[slot] = PRESENT | NEW;
        layers.join(slot, number);
        collider.table = this;
        collider.slot = slot;
        count++;
        classify(collider);
        loosen(slot);
    }

    void remove(Collider collider) {
        if (isSwept(collider.slot)) sweptCount--;
        flags[collider.slot] = 0;
        layers.leave(collider.slot);
        retired.add(collider.slot);
        collider.table = null;
        count--;
    }

    int retiredCount() {
        return retired.size;
    }

    /** Lets the slots that were retired first be used again. */
    void recycle(int oldest) {
        for (int i = 0; i < oldest; i++) {
            colliders[(int) retired.items[i]] = null;
            freeSlots.add(retired.items[i]);
        }
        retired.size -= oldest;
        System.arraycopy(retired.items, oldest, retired.items, 0, retired.size);
    }

    /** Takes note of a collider's layer, mask and sweeping. */
    void classify(Collider collider) {
        int slot = collider.slot;
        int layer = layers.numberOf(collider.layer(), collider);
        if (layer != layers.ofSlot[slot]) {
            layers.leave(slot);
            layers.join(slot, layer);
            loosen(slot);
        }
        masks[slot] = maskOf(collider);
        layers.want(layer, masks[slot]);
        if (collider.swept && !isSwept(slot)) {
            flags[slot] |= SWEPT;
            sweptCount++;
        }
    }

    /** Reads every shape, and files each with the ground that it covered since the last tick. */
    void measure() {

        startIndex();
        for (int slot = 0; slot < limit; slot++) {
            if (!isLive(slot)) continue;
            Collider collider = at(slot);
            int at = slot * STRIDE;
            double x = collider.centerX();
            double y = collider.centerY();
            double reachX = collider.halfWidth + collider.rounding;
            double reachY = collider.halfHeight + collider.rounding;
            double moveX = wasMeasured(slot) ? x - shapes[at + X] : 0;
            double moveY = wasMeasured(slot) ? y - shapes[at + Y] : 0;
            if (!hasSwept() || (Math.max(Math.abs(moveX), Math.abs(moveY)) > LONGEST_STEP && !isSwept(slot))) {
                moveX = moveY = 0;
            }
            reachX += Math.abs(moveX) / 2;
            reachY += Math.abs(moveY) / 2;
            flags[slot] &= ~NEW;
            shapes[at + X] = x;
            shapes[at + Y] = y;
            shapes[at + HALF_WIDTH] = collider.halfWidth;
            shapes[at + HALF_HEIGHT] = collider.halfHeight;
            shapes[at + ROUNDING] = collider.rounding;
            shapes[at + MOVE_X] = moveX;
            shapes[at + MOVE_Y] = moveY;
            x -= moveX / 2;
            y -= moveY / 2;
            index.add(slot, x - reachX, y - reachY, x + reachX, y + reachY);
        }
        index.build();
    }

    /** Has the next search build the index anew. */
    void invalidate() {
        stale = true;
    }

    /** Forgets where a collider came from. */
    void restart(Collider collider) {
        shapes[collider.slot * STRIDE + X] = collider.centerX();
        shapes[collider.slot * STRIDE + Y] = collider.centerY();
    }

    /** Hears that a collider has moved or grown. */
    void noteMoved(int slot) {
        if ((flags[slot] & WATCHED) == 0) return;
        flags[slot] &= ~WATCHED;
        if (!stale && layers.isOn(slot, searchedLayers)) moved.add(slot);
    }

    /**
     * Pushes onto {@link #found} the slot of each live collider on some layers that may meet a rectangle, once. Returns how
     * many it looked at.
     */
    int search(double left, double top, double right, double bottom, long onLayers) {
        if (layers.population(onLayers) <= FEW) return listAll(onLayers);
        refresh();
        catchUp(onLayers);
        int base = found.size;
        double reach = slack(onLayers);
        index.search(left - reach, top - reach, right + reach, bottom + reach, found);
        int seen = found.size - base;
        keep(base, onLayers, 0);
        base = found.size;
        for (int i = 0; i < loose.size; i++) found.add(loose.items[i]);
        keep(base, onLayers, LOOSE);
        return seen;
    }

    /** Pushes onto {@link #found} the slot of every live collider on some layers, and returns how many there are. */
    int listAll(long onLayers) {
        int base = found.size;
        layers.addMembers(onLayers, found);
        int kept = base;
        for (int i = base; i < found.size; i++) {
            if (isLive((int) found.items[i])) found.items[kept++] = found.items[i];
        }
        found.size = kept;
        return kept - base;
    }

    private long maskOf(Collider collider) {
        List<CollisionLayer> named = collider.mask;
        long mask = named == null ? -1L : 0;
        for (int i = 0; named != null && i < named.size(); i++) mask |= 1L << layers.numberOf(named.get(i), collider);
        return mask;
    }

    /** Takes account of every move, on the layers about to be searched, since the index was built. */
    private void catchUp(long onLayers) {
        layers.addMembers(onLayers & ~searchedLayers, moved);
        searchedLayers |= onLayers;
        for (int i = 0; i < moved.size && !stale; i++) refile((int) moved.items[i]);
        moved.size = 0;
        if (!stale) return;
        refresh();
        catchUp(onLayers);
    }

    private void refile(int slot) {
        if ((flags[slot] & (WATCHED | LOOSE)) != 0 || !isLive(slot)) return;
        Collider collider = at(slot);
        double overhang = index.overhang(slot, collider.left(), collider.top(), collider.right(), collider.bottom());
        // Widening suits the steps that a whole layer may take, and the loose list the odd jump.
        double lastStep = Math.abs(shapes[slot * STRIDE + MOVE_X]) + Math.abs(shapes[slot * STRIDE + MOVE_Y]);
        if (overhang > Math.max(index.bandHeight(), LONGEST_STEP + lastStep)) {
            loosen(slot);
            return;
        }
        slacks[layers.ofSlot[slot]] = Math.max(slacks[layers.ofSlot[slot]], overhang);
        flags[slot] |= WATCHED;
        collider.watch();
    }

    private double slack(long onLayers) {
        double longest = 0;
        for (long left = onLayers; left != 0; left &= left - 1) {
            longest = Math.max(longest, slacks[Long.numberOfTrailingZeros(left)]);
        }
        return longest;
    }

    private void keep(int base, long onLayers, int looseness) {
        int kept = base;
        for (int i = base; i < found.size; i++) {
            int slot = (int) found.items[i];
            if (layers.isOn(slot, onLayers) && (flags[slot] & LOOSE) == looseness && isLive(slot)) {
                found.items[kept++] = slot;
            }
        }
        found.size = kept;
    }

    /** A distance within which a search finds a few colliders. */
    double scale() {
        refresh();
        return index.bandHeight();
    }

    private void refresh() {
        if (!stale) return;
        startIndex();
        for (int slot = 0; slot < limit; slot++) {
            if (!isLive(slot)) continue;
            Collider collider = at(slot);
            index.add(slot, collider.left(), collider.top(), collider.right(), collider.bottom());
        }
        index.build();
    }

    private void startIndex() {
        for (int i = 0; i < loose.size; i++) flags[(int) loose.items[i]] &= ~LOOSE;
        loose.size = 0;
        stale = false;
        moved.size = 0;
        searchedLayers = 0;
        Arrays.fill(slacks, 0);
        index.clear(limit);
    }

    private void loosen(int slot) {
        if (stale || (flags[slot] & LOOSE) != 0) return;
        flags[slot] |= LOOSE;
        loose.add(slot);
        // Past this, scanning the loose ones costs more than building again.
        if (loose.size > 16 + 2 * Math.sqrt(count)) stale = true;
    }

    private void grow(int capacity) {
        colliders = Arrays.copyOf(colliders, capacity);
        flags = Arrays.copyOf(flags, capacity);
        layers.grow(capacity);
        masks = Arrays.copyOf(masks, capacity);
        shapes = Arrays.copyOf(shapes, capacity * STRIDE);
    }
}
