package rgame.scene.collision;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A scene's colliders by slot, their shapes as the tick began, and the index over them.
 *
 * <p>The index is not edited between builds. A search instead widens its rectangle by the furthest that a collider is
 * known to have moved, adds the few that are new or went far, and leaves the caller to test present shapes.
 */
final class ColliderTable {
    /** Offsets into {@link #shapes}. MOVE is the travel since the tick before, if a swept collider needs it. */
    static final int X = 0, Y = 1, HALF_WIDTH = 2, HALF_HEIGHT = 3, ROUNDING = 4, MOVE_X = 5, MOVE_Y = 6, STRIDE = 7;

    /** A collider that is not swept and goes further than this in a tick has jumped, not travelled. */
    private static final double LONGEST_STEP = 64;

    /** How far a collider may move within a tick, unannounced, and still be found. */
    private static final double LEAST_SLACK = 8;

    private static final byte PRESENT = 1, LOOSE = 2, SWEPT = 4, NEW = 8;

    double[] shapes = new double[0];
    byte[] layers = new byte[0];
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
    private double slack;

    /** Slots whose collider has left. They are kept until its partners have been told. */
    private final LongList retired = new LongList();

    private final Map<CollisionLayer, Integer> layerNumbers = new HashMap<>();
    private final long[] wantedByLayer = new long[BandIndex.MAX_LAYERS];

    /** For each layer, those with which both sides may want contact. */
    final long[] partners = new long[BandIndex.MAX_LAYERS];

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
        int number = numberOf(collider.layer(), collider);
        int slot = freeSlots.size > 0 ? (int) freeSlots.items[--freeSlots.size] : limit++;
        if (slot == colliders.length) grow(Math.max(16, 2 * slot));
        colliders[slot] = collider;
        flags[slot] = PRESENT | NEW;
        layers[slot] = (byte) number;
        collider.table = this;
        collider.slot = slot;
        count++;
        classify(collider);
        loosen(slot);
    }

    void remove(Collider collider) {
        if (isSwept(collider.slot)) sweptCount--;
        flags[collider.slot] = 0;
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
        int layer = numberOf(collider.layer(), collider);
        layers[slot] = (byte) layer;
        masks[slot] = collider.mask == null ? -1L : bitsOf(collider.mask, collider);
        if (collider.swept && !isSwept(slot)) {
            flags[slot] |= SWEPT;
            sweptCount++;
        }
        if ((masks[slot] & ~wantedByLayer[layer]) == 0) return;
        wantedByLayer[layer] |= masks[slot];
        for (int other = 0; other < BandIndex.MAX_LAYERS; other++) {
            if ((wantedByLayer[layer] >>> other & wantedByLayer[other] >>> layer & 1) != 0) {
                partners[layer] |= 1L << other;
                partners[other] |= 1L << layer;
            }
        }
    }

    long bitOf(CollisionLayer layer, Collider asker) {
        return 1L << numberOf(layer, asker);
    }

    private long bitsOf(List<CollisionLayer> named, Collider asker) {
        long bits = 0;
        for (int i = 0; i < named.size(); i++) bits |= bitOf(named.get(i), asker);
        return bits;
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
            double moveX = 0;
            double moveY = 0;
            if (hasSwept() && wasMeasured(slot)) {
                moveX = x - shapes[at + X];
                moveY = y - shapes[at + Y];
                if (!isSwept(slot) && Math.max(Math.abs(moveX), Math.abs(moveY)) > LONGEST_STEP) moveX = moveY = 0;
                reachX += Math.abs(moveX) / 2;
                reachY += Math.abs(moveY) / 2;
            }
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
        refile(collider);
    }

    /** Makes sure that searches find a collider that has moved or grown. */
    void refile(Collider collider) {
        if (stale || (flags[collider.slot] & LOOSE) != 0) return;
        double overhang =
                index.overhang(collider.slot, collider.left(), collider.top(), collider.right(), collider.bottom());
        if (overhang <= slack) return;
        if (overhang <= index.bandHeight()) slack = overhang;
        else loosen(collider.slot);
    }

    /** Pushes onto {@link #found} the slot of each live collider that may meet a rectangle, once. */
    void search(double left, double top, double right, double bottom) {
        refresh();
        int kept = found.size;
        index.search(left - slack, top - slack, right + slack, bottom + slack, found);
        for (int i = kept; i < found.size; i++) {
            int slot = (int) found.items[i];
            if ((flags[slot] & LOOSE) == 0 && isLive(slot)) found.items[kept++] = slot;
        }
        found.size = kept;
        for (int i = 0; i < loose.size; i++) {
            if (isLive((int) loose.items[i]) && (flags[(int) loose.items[i]] & LOOSE) != 0) found.add(loose.items[i]);
        }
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
        slack = LEAST_SLACK;
        stale = false;
        index.clear(limit);
    }

    private void loosen(int slot) {
        if (stale) return;
        flags[slot] |= LOOSE;
        loose.add(slot);
        // Past this, scanning the loose ones costs more than building again.
        if (loose.size > 16 + 2 * Math.sqrt(count)) stale = true;
    }

    private int numberOf(CollisionLayer layer, Collider asker) {
        Integer number = layerNumbers.get(layer);
        if (number != null) return number;
        if (layerNumbers.size() == BandIndex.MAX_LAYERS) {
            throw new IllegalStateException(asker + " names the layer \"" + layer
                    + "\", but a CollisionWorld holds at most " + BandIndex.MAX_LAYERS
                    + ". Use a layer for each kind of thing, not for each thing.");
        }
        layerNumbers.put(layer, layerNumbers.size());
        return layerNumbers.size() - 1;
    }

    private void grow(int capacity) {
        colliders = Arrays.copyOf(colliders, capacity);
        flags = Arrays.copyOf(flags, capacity);
        layers = Arrays.copyOf(layers, capacity);
        masks = Arrays.copyOf(masks, capacity);
        shapes = Arrays.copyOf(shapes, capacity * STRIDE);
    }
}
