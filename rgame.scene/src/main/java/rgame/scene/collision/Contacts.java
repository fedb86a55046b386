package rgame.scene.collision;

import static rgame.scene.collision.ColliderTable.HALF_HEIGHT;
import static rgame.scene.collision.ColliderTable.HALF_WIDTH;
import static rgame.scene.collision.ColliderTable.MOVE_X;
import static rgame.scene.collision.ColliderTable.MOVE_Y;
import static rgame.scene.collision.ColliderTable.ROUNDING;
import static rgame.scene.collision.ColliderTable.STRIDE;
import static rgame.scene.collision.ColliderTable.X;
import static rgame.scene.collision.ColliderTable.Y;

import java.util.Arrays;
import rgame.scene.StateHash;

/**
 * Turns overlaps into edges. Each tick's pairs are sorted by slot and merged with the last tick's, so the order of
 * signals depends on the game alone, never on how the index happened to be laid out.
 */
final class Contacts {
    /** Marks a pair whose hit was skipped, because a listener had just freed one of its nodes. */
    private static final long SKIPPED = Long.MIN_VALUE;

    private final ColliderTable table;
    private LongList current = new LongList();
    private LongList previous = new LongList();

    /** The new pairs: when in the tick each began, and its place in {@link #current}. */
    private final LongList begun = new LongList();

    private final LongList ended = new LongList();

    Contacts(ColliderTable table) {
        this.table = table;
    }

    int count() {
        return current.size;
    }

    boolean joins(int slot, int other) {
        long pair = LongList.pack(Math.min(slot, other), Math.max(slot, other));
        return Arrays.binarySearch(current.items, 0, current.size, pair) >= 0;
    }

    void update() {
        int retired = table.retiredCount();
        LongList spare = previous;
        previous = current;
        current = spare;
        current.size = 0;

        table.measure();
        table.index.findPairs(table.layers.ofSlot, table.layers.partners, current);
        keepContacts();
        int slotBits = Integer.SIZE - Integer.numberOfLeadingZeros(table.limit());
        current.sort(slotBits, slotBits);
        compare();
        emitHits();
        emitSeparations();
        table.recycle(retired);
    }

    void hash(StateHash hash) {
        for (int i = 0; i < current.size; i++) hash.add(current.items[i]);
    }

    private void keepContacts() {
        long[] pairs = current.items;
        int kept = 0;
        for (int i = 0; i < current.size; i++) {
            long pair = pairs[i];
            int a = LongList.high(pair);
            int b = LongList.low(pair);
            if (!table.layers.isOn(b, table.masks[a]) || !table.layers.isOn(a, table.masks[b])) continue;
            pairs[kept] = pair;
            // An entry at 0 is an overlap of the last tick, which is over if they are apart now.
            if (overlap(a, b) || (isSwept(a, b) && crossed(entry(a, b)))) kept++;
        }
        current.size = kept;
    }

    private static boolean crossed(double entry) {
        return entry >= 0 && entry != Geometry.MISS;
    }

    private boolean isSwept(int a, int b) {
        return table.hasSwept() && (table.isSwept(a) || table.isSwept(b));
    }

    private boolean overlap(int a, int b) {
        return Geometry.inside(
                gap(a, b, X), gap(a, b, Y), sum(a, b, HALF_WIDTH), sum(a, b, HALF_HEIGHT), sum(a, b, ROUNDING));
    }

    /** The fraction of the last tick at which two colliders met, or -1 if they already overlapped when it began. */
    private double entry(int a, int b) {
        double moveX = gap(a, b, MOVE_X);
        double moveY = gap(a, b, MOVE_Y);
        double fromX = gap(a, b, X) - moveX;
        double fromY = gap(a, b, Y) - moveY;
        double halfWidth = sum(a, b, HALF_WIDTH);
        double halfHeight = sum(a, b, HALF_HEIGHT);
        double rounding = sum(a, b, ROUNDING);
        if (Geometry.inside(fromX, fromY, halfWidth, halfHeight, rounding)) return -1;
        return Geometry.entry(fromX, fromY, moveX, moveY, halfWidth, halfHeight, rounding);
    }

    private double gap(int a, int b, int field) {
        return table.shapes[a * STRIDE + field] - table.shapes[b * STRIDE + field];
    }

    private double sum(int a, int b, int field) {
        return table.shapes[a * STRIDE + field] + table.shapes[b * STRIDE + field];
    }

    private void compare() {
        begun.size = 0;
        ended.size = 0;
        int old = 0;
        for (int i = 0; i < current.size; i++) {
            long pair = current.items[i];
            while (old < previous.size && previous.items[old] < pair) ended.add(previous.items[old++]);
            if (old < previous.size && previous.items[old] == pair) {
                old++;
                continue;
            }
            int a = LongList.high(pair);
            int b = LongList.low(pair);
            float when = isSwept(a, b) ? (float) entry(a, b) : 1;
            begun.add(LongList.pack(LongList.sortable(when), i));
        }
        while (old < previous.size) ended.add(previous.items[old++]);
        if (table.hasSwept()) begun.sort(Integer.SIZE, 0);
    }

    private void emitHits() {
        int skipped = 0;
        for (int i = 0; i < begun.size; i++) {
            long pair = current.items[LongList.low(begun.items[i])];
            int a = LongList.high(pair);
            int b = LongList.low(pair);
            if (table.isLive(a) && table.isLive(b)) {
                table.at(a).emitContact(table.at(b), true);
                table.at(b).emitContact(table.at(a), true);
            } else {
                begun.items[skipped++] = begun.items[i];
            }
        }
        if (skipped > 0) forget(skipped);
    }

    /** Drops the pairs at the front of {@link #begun}, so that no separation follows a hit that never fired. */
    private void forget(int skipped) {
        for (int i = 0; i < skipped; i++) current.items[LongList.low(begun.items[i])] = SKIPPED;
        int kept = 0;
        for (int i = 0; i < current.size; i++) {
            if (current.items[i] != SKIPPED) current.items[kept++] = current.items[i];
        }
        current.size = kept;
    }

    private void emitSeparations() {
        for (int i = 0; i < ended.size; i++) {
            int a = LongList.high(ended.items[i]);
            int b = LongList.low(ended.items[i]);
            if (table.isLive(a)) table.at(a).emitContact(table.at(b), false);
            if (table.isLive(b)) table.at(b).emitContact(table.at(a), false);
        }
    }
}
