package rgame.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.graphics.Bounds;

/**
 * A grid over those of a branch's children that are only sprites and stand still, so that a frame touches only the ones
 * near a view. A child that changes simply goes back among the loose ones, which every frame visits; the entry that it
 * leaves behind is harmless.
 */
final class StillIndex {
    /** The fewest children for which an index pays. */
    static final int WORTHWHILE = 256;

    /** How long a child must have stood, so that things which only pause do not churn the index. */
    private static final int STILL_TICKS = 8;

    /** A small subtree of sprites, such as a tree and its shadow, is indexed as one. */
    private static final int GROUP_SIZE = 32;

    private static final int GROUP_DEPTH = 3;
    private static final int FRAMES_BETWEEN_BUILDS = 60;
    private static final int SAMPLES = 16;
    private static final int PER_CELL = 8;
    /** A sprite this many times the mean size stays loose, or it would widen every query. */
    private static final int OUTSIZE = 8;

    private final Branch branch;
    private final Bounds area = new Bounds();
    private int[] entries = {};
    private int[] cellOfSlot = {};
    private int[] cellStarts = {};
    private long[] near = {};
    private int entryCount;
    private int columns;
    private int rows;
    private double left;
    private double top;
    private double cellsPerUnit;
    private double margin;
    private long nextBuild;
    private int probe;

    StillIndex(Branch branch) {
        this.branch = branch;
    }

    boolean isEmpty() {
        return entryCount == 0;
    }

    void clear() {
        entryCount = 0;
    }

    /** Samples a few children, and rebuilds if a good part of them could be indexed and are not. */
    void review(int tick, long frameNumber) {
        if (frameNumber < nextBuild) {
            return;
        }
        int missing = 0;
        for (int i = 0; i < SAMPLES; i++) {
            probe = (probe + 7919) % branch.size;
            Node2D child = branch.children[probe];
            missing += child != null && !child.has(Flags.INDEXED) && reachIfStill(child, tick) >= 0 ? 1 : 0;
        }
        if (missing * 4 >= SAMPLES) {
            nextBuild = frameNumber + FRAMES_BETWEEN_BUILDS;
            build(tick);
        }
    }

    /** Writes, in order, the slots of the loose children and of the indexed ones near a view. Returns how many. */
    int gather(FrameRenderer frame, int selectedView, int viewCount, int[] out) {
        int words = (branch.size + 63) >> 6;
        if (near.length < words) {
            near = new long[branch.bits.length / Branch.LANES];
        }
        for (int view = 0; view < viewCount; view++) {
            if (selectedView == DrawPass.ALL_VIEWS || selectedView == view) {
                markNear(frame.visibleArea(view, area));
            }
        }
        int count = 0;
        for (int i = 0; i < words; i++) {
            long word = near[i] | branch.bits[i * Branch.LANES + Branch.LOOSE_LANE];
            near[i] = 0;
            for (; word != 0; word &= word - 1) {
                out[count++] = (i << 6) + Long.numberOfTrailingZeros(word);
            }
        }
        return count;
    }

    private void markNear(Bounds visible) {
        int firstColumn = column(visible.left() - margin);
        int lastColumn = column(visible.right() + margin);
        for (int row = row(visible.top() - margin), lastRow = row(visible.bottom() + margin); row <= lastRow; row++) {
            int end = cellStarts[row * columns + lastColumn + 1];
            for (int i = cellStarts[row * columns + firstColumn]; i < end; i++) {
                near[entries[i] >> 6] |= 1L << entries[i];
            }
        }
    }

    private void build(int tick) {
        double limit = layOutGrid(tick);
        if (entries.length < branch.size) {
            entries = new int[branch.children.length];
            cellOfSlot = new int[branch.children.length];
            cellStarts = new int[branch.children.length + 16];
        }
        int cells = columns * rows;
        Arrays.fill(cellStarts, 0, cells + 2, 0);
        entryCount = 0;
        margin = 0;
        for (int slot = 0; slot < branch.size; slot++) {
            Node2D child = branch.children[slot];
            cellOfSlot[slot] = -1;
            if (child != null) {
                double reach = reachIfStill(child, tick);
                boolean indexed = reach >= 0 && reach <= limit;
                child.flags &= ~Flags.INDEXED;
                branch.setBit(Branch.LOOSE_LANE, slot, !indexed);
                if (indexed) {
                    markIndexed(child);
                    margin = Math.max(margin, reach);
                    cellOfSlot[slot] = row(child.y) * columns + column(child.x);
                    cellStarts[cellOfSlot[slot] + 2]++;
                    entryCount++;
                }
            }
        }
        for (int cell = 2; cell < cells + 2; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
        for (int slot = 0; slot < branch.size; slot++) {
            if (cellOfSlot[slot] >= 0) {
                entries[cellStarts[cellOfSlot[slot] + 1]++] = slot;
            }
        }
    }

    /** Fits the grid to the still children, and returns the greatest reach to admit. */
    private double layOutGrid(int tick) {
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        double totalReach = 0;
        int still = 0;
        left = top = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < branch.size; slot++) {
            Node2D child = branch.children[slot];
            double reach = reachIfStill(child, tick);
            if (child != null && reach >= 0) {
                left = Math.min(left, child.x);
                top = Math.min(top, child.y);
                right = Math.max(right, child.x);
                bottom = Math.max(bottom, child.y);
                totalReach += reach;
                still++;
            }
        }
        double width = Math.max(1, right - left);
        double height = Math.max(1, bottom - top);
        int cells = Math.max(1, still / PER_CELL);
        cellsPerUnit = Math.min(Math.sqrt(cells / (width * height)), cells / Math.max(width, height));
        columns = (int) (width * cellsPerUnit) + 1;
        rows = (int) (height * cellsPerUnit) + 1;
        return OUTSIZE * totalReach / still;
    }

    private int column(double x) {
        return Math.clamp((long) ((x - left) * cellsPerUnit), 0, columns - 1);
    }

    private int row(double y) {
        return Math.clamp((long) ((y - top) * cellsPerUnit), 0, rows - 1);
    }

    private static double reachIfStill(@Nullable Node2D child, int tick) {
        return child == null ? -1 : reachIfStill(child, tick, GROUP_DEPTH);
    }

    /** How far a subtree draws from its origin, or -1 if any of it moves or is more than sprites. */
    private static double reachIfStill(Node2D node, int tick, int depthLeft) {
        if (node.has(Flags.NOT_A_LEAF & ~Flags.HAS_CHILDREN) || tick - node.steppedTick < STILL_TICKS) {
            return -1;
        }
        double reach = node.quad == null ? 0 : node.quad.reach;
        Branch group = node.branch;
        if (group != null && (depthLeft == 0 || group.size > GROUP_SIZE)) {
            return -1;
        }
        for (int slot = 0; group != null && slot < group.size; slot++) {
            Node2D member = group.children[slot];
            if (member != null) {
                double own = reachIfStill(member, tick, depthLeft - 1);
                if (own < 0) {
                    return -1;
                }
                // The pixel is for pixel-art mode, which rounds each position.
                reach = Math.max(reach, Math.sqrt(member.x * member.x + member.y * member.y) + 1 + own);
            }
        }
        return reach * Math.max(Math.abs(node.scaleX()), Math.abs(node.scaleY()));
    }

    /** Marks a group's members too, so that a change to any of them loosens the whole. */
    private static void markIndexed(Node2D node) {
        node.flags |= Flags.INDEXED;
        for (int slot = 0; node.branch != null && slot < node.branch.size; slot++) {
            Node2D member = node.branch.children[slot];
            if (member != null) {
                markIndexed(member);
            }
        }
    }
}
