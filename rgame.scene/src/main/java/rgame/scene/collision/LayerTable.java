package rgame.scene.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers a scene's layers so that a set of them is one long, and knows which slots are on each. */
final class LayerTable {
    private static final int NONE = -1;

    /** Each slot's layer. */
    byte[] ofSlot = new byte[0];

    /** For each layer, those with which both sides may want contact. */
    final long[] partners = new long[BandIndex.MAX_LAYERS];

    private final List<CollisionLayer> known = new ArrayList<>();
    private final long[] wanted = new long[BandIndex.MAX_LAYERS];
    private final int[] populations = new int[BandIndex.MAX_LAYERS];

    // A doubly linked list of slots for each layer.
    private final int[] firsts = new int[BandIndex.MAX_LAYERS];
    private int[] nexts = new int[0];
    private int[] previouses = new int[0];

    LayerTable() {
        Arrays.fill(firsts, NONE);
    }

    void grow(int capacity) {
        ofSlot = Arrays.copyOf(ofSlot, capacity);
        nexts = Arrays.copyOf(nexts, capacity);
        previouses = Arrays.copyOf(previouses, capacity);
    }

    int numberOf(CollisionLayer layer, Collider asker) {
        int number = known.indexOf(layer);
        if (number >= 0) return number;
        if (known.size() == BandIndex.MAX_LAYERS) {
            throw new IllegalStateException(asker + " names the layer \"" + layer
                    + "\", but a CollisionWorld holds at most " + BandIndex.MAX_LAYERS
                    + ". Use a layer for each kind of thing, not for each thing.");
        }
        known.add(layer);
        return known.size() - 1;
    }

    /** The layers on which a filter may accept something. */
    long bitsOf(ColliderFilter filter) {
        long bits = 0;
        for (int i = 0; i < known.size(); i++) {
            if (filter.mayAccept(known.get(i))) bits |= 1L << i;
        }
        return bits;
    }

    /** Notes that some collider on a layer wants contact with the layers of a mask. */
    void want(int layer, long mask) {
        if ((mask & ~wanted[layer]) == 0) return;
        wanted[layer] |= mask;
        for (int other = 0; other < BandIndex.MAX_LAYERS; other++) {
            if ((wanted[layer] >>> other & wanted[other] >>> layer & 1) != 0) {
                partners[layer] |= 1L << other;
                partners[other] |= 1L << layer;
            }
        }
    }

    void join(int slot, int layer) {
        ofSlot[slot] = (byte) layer;
        nexts[slot] = firsts[layer];
        previouses[slot] = NONE;
        if (firsts[layer] != NONE) previouses[firsts[layer]] = slot;
        firsts[layer] = slot;
        populations[layer]++;
    }

    void leave(int slot) {
        if (previouses[slot] == NONE) firsts[ofSlot[slot]] = nexts[slot];
        else nexts[previouses[slot]] = nexts[slot];
        if (nexts[slot] != NONE) previouses[nexts[slot]] = previouses[slot];
        populations[ofSlot[slot]]--;
    }

    boolean isOn(int slot, long layers) {
        return (layers >>> ofSlot[slot] & 1) != 0;
    }

    int population(long layers) {
        int total = 0;
        for (long left = layers; left != 0; left &= left - 1) total += populations[Long.numberOfTrailingZeros(left)];
        return total;
    }

    void addMembers(long layers, LongList out) {
        for (long left = layers; left != 0; left &= left - 1) {
            for (int slot = firsts[Long.numberOfTrailingZeros(left)]; slot != NONE; slot = nexts[slot]) out.add(slot);
        }
    }
}
