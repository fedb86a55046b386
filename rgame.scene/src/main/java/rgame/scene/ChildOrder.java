package rgame.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.KeySorter;

/** Decides which of a branch's children to draw, and in what order, when that is not simply all of them as added. */
final class ChildOrder {
    private final Branch branch;
    private final KeySorter sorter = new KeySorter();
    private @Nullable StillIndex index;
    private int[] slots = {};
    private int count;
    /** Whether {@link #slots} still holds every child in z order. */
    private boolean current;

    ChildOrder(Branch branch) {
        this.branch = branch;
    }

    static boolean isNeededBy(Branch branch) {
        return branch.size >= StillIndex.WORTHWHILE || isSorted(branch);
    }

    private static boolean isSorted(Branch branch) {
        return branch.childrenWithZ > 0 || branch.node.isYSorted();
    }

    void invalidate() {
        current = false;
    }

    void slotsMoved() {
        current = false;
        if (index != null) {
            index.clear();
        }
    }

    int[] slots() {
        return slots;
    }

    int count() {
        return count;
    }

    /** Fills {@link #slots} for this frame, or returns false if every slot is to be drawn in turn. */
    boolean prepare(FrameRenderer frame, int selectedView, int viewCount, int tick, long frameNumber) {
        if (branch.size >= StillIndex.WORTHWHILE) {
            index = index == null ? new StillIndex(branch) : index;
            index.review(tick, frameNumber);
        }
        boolean culled = index != null && !index.isEmpty();
        if (!culled && !isSorted(branch)) {
            return false;
        }
        if (current && !culled) {
            return true;
        }
        if (slots.length < branch.size) {
            slots = Arrays.copyOf(slots, branch.children.length);
        }
        count = culled && index != null ? index.gather(frame, selectedView, viewCount, slots) : gatherAll();
        if (isSorted(branch)) {
            sort();
        }
        current = !culled && !branch.node.isYSorted();
        return true;
    }

    private int gatherAll() {
        int found = 0;
        for (int slot = 0; slot < branch.size; slot++) {
            if (branch.children[slot] != null) {
                slots[found++] = slot;
            }
        }
        return found;
    }

    private static double footOf(Node2D child) {
        try {
            return Components.footOf(child);
        } catch (RuntimeException e) {
            if (!child.has(Flags.DRAW_FAILED)) {
                child.liveTree().failures.stopDrawing(child, "footLine", e);
            }
            return child.y;
        }
    }

    private void sort() {
        boolean byFoot = branch.node.isYSorted();
        long[] keys = sorter.keys(slots.length);
        for (int i = 0; i < count; i++) {
            Node2D child = branch.children[slots[i]];
            if (child != null) {
                // Adding 0 turns -0 into 0. The flips make signed numbers and floats order as unsigned bits.
                int foot = byFoot ? Float.floatToRawIntBits((float) footOf(child) + 0f) : 0;
                foot ^= (foot >> 31) | Integer.MIN_VALUE;
                int z = branch.childrenWithZ > 0 ? child.z() : 0;
                keys[i] = ((long) (z ^ Integer.MIN_VALUE) << 32) | Integer.toUnsignedLong(foot);
            }
        }
        sorter.sort(slots, count);
    }
}
