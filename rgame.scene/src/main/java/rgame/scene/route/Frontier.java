package rgame.scene.route;

import java.util.Arrays;

/**
 * The state of one A* search, in arrays that the next search reuses with no clearing. Costs are whole numbers, so
 * equal routes tie exactly and every machine picks the same one.
 */
final class Frontier {
    /** The cost of a straight step. DIAGONAL over STRAIGHT is within 2e-9 of the root of two. */
    static final int STRAIGHT = 13_860;

    static final int DIAGONAL = 19_601;
    static final int NONE = -1;

    private final int width;

    /** Believed only where that node names the cell back. */
    private final int[] nodeOfCell;

    private int nodes;
    private int[] xs = new int[256];
    private int[] ys = new int[256];
    private int[] parents = new int[256];
    private long[] costs = new long[256];
    private boolean[] closed = new boolean[256];

    private int heapSize;
    private long[] heapKeys = new long[256];
    private int[] heapNodes = new int[256];

    /** Nodes as promising as the one being expanded skip the heap. Newest first, which heads for the goal. */
    private int[] ties = new int[256];

    private int tieCount;
    private long bestKey;
    private int goalX;
    private int goalY;

    Frontier(int width, int height) {
        this.width = width;
        this.nodeOfCell = new int[Math.multiplyExact(width, height)];
    }

    void start(int x, int y, int toX, int toY) {
        nodes = 0;
        heapSize = 0;
        tieCount = 0;
        goalX = toX;
        goalY = toY;
        bestKey = estimate(x, y);
        offer(x, y, 0, NONE);
    }

    /** Notes a way to reach a cell, unless one as cheap is known. */
    void offer(int x, int y, long cost, int parent) {
        int cell = y * width + x;
        int node = nodeOfCell[cell];
        if (node < nodes && xs[node] == x && ys[node] == y) {
            if (costs[node] <= cost) return;
        } else {
            if (nodes == xs.length) growNodes();
            node = nodes++;
            nodeOfCell[cell] = node;
            xs[node] = x;
            ys[node] = y;
        }
        closed[node] = false;
        costs[node] = cost;
        parents[node] = parent;
        long key = cost + estimate(x, y);
        if (key <= bestKey) {
            if (tieCount == ties.length) ties = Arrays.copyOf(ties, tieCount * 2);
            ties[tieCount++] = node;
        } else {
            push(key, node);
        }
    }

    /** Closes and returns the most promising open node, or NONE. */
    int take() {
        while (tieCount > 0 || heapSize > 0) {
            int node = tieCount > 0 ? ties[--tieCount] : pop();
            if (!closed[node]) {
                closed[node] = true;
                return node;
            }
        }
        return NONE;
    }

    boolean isGoal(int node) {
        return xs[node] == goalX && ys[node] == goalY;
    }

    int x(int node) {
        return xs[node];
    }

    int y(int node) {
        return ys[node];
    }

    long cost(int node) {
        return costs[node];
    }

    int parent(int node) {
        return parents[node];
    }

    private long estimate(int x, int y) {
        int across = Math.abs(x - goalX);
        int down = Math.abs(y - goalY);
        return (long) Math.max(across, down) * STRAIGHT + (long) Math.min(across, down) * (DIAGONAL - STRAIGHT);
    }

    private void push(long key, int node) {
        // One slot stays spare, for pop to compare a last child against.
        if (heapSize + 1 == heapKeys.length) {
            heapKeys = Arrays.copyOf(heapKeys, heapKeys.length * 2);
            heapNodes = Arrays.copyOf(heapNodes, heapNodes.length * 2);
        }
        siftUp(heapSize++, key, node);
    }

    /** Sinks the gap to a leaf with no unpredictable branch, then lifts the last entry from there. */
    private int pop() {
        long[] keys = heapKeys;
        int[] entries = heapNodes;
        int top = entries[0];
        bestKey = keys[0];
        int size = --heapSize;
        long lastKey = keys[size];
        int lastNode = entries[size];
        keys[size] = Long.MAX_VALUE;
        int gap = 0;
        for (int child = 1; child < size; child = 2 * gap + 1) {
            child += (int) ((keys[child + 1] - keys[child]) >>> 63);
            keys[gap] = keys[child];
            entries[gap] = entries[child];
            gap = child;
        }
        siftUp(gap, lastKey, lastNode);
        return top;
    }

    private void siftUp(int from, long key, int node) {
        long[] keys = heapKeys;
        int[] entries = heapNodes;
        int gap = from;
        while (gap > 0 && keys[(gap - 1) >> 1] > key) {
            int parent = (gap - 1) >> 1;
            keys[gap] = keys[parent];
            entries[gap] = entries[parent];
            gap = parent;
        }
        keys[gap] = key;
        entries[gap] = node;
    }

    private void growNodes() {
        int capacity = nodes * 2;
        xs = Arrays.copyOf(xs, capacity);
        ys = Arrays.copyOf(ys, capacity);
        parents = Arrays.copyOf(parents, capacity);
        costs = Arrays.copyOf(costs, capacity);
        closed = Arrays.copyOf(closed, capacity);
    }
}
