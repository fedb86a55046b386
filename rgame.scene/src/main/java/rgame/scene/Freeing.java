package rgame.scene;

import org.jspecify.annotations.Nullable;

/** The end of a node's life: the sweep that finds marked nodes, and the cutting of their connections. */
final class Freeing {
    private Freeing() {}

    /** Frees every marked node, deepest first, and then those that their hooks marked. */
    static void sweep(Node2D root) {
        while (root.has(Flags.BELOW_QUEUED)) {
            sweepBelow(root);
        }
    }

    /** Marks a node for the sweep. No sweep reaches one with no parent, so that is freed at once. */
    static void queue(Node2D node) {
        Lifecycle.checkThread(node);
        if (node.tree != null && node.parent == null) {
            throw new IllegalStateException(
                    node.path() + ": the root cannot be freed. To end the game, quit the Window.");
        }
        if (node.parent == null) {
            free(node);
        } else if (!node.has(Flags.FREED)) {
            node.setLaneFlags(Flags.QUEUED, Flags.QUEUED);
        }
    }

    private static void sweepBelow(Node2D node) {
        Branch branch = node.branch();
        branch.beginWalk();
        for (int base = 0; base < branch.size; base += 64) {
            long word = branch.bits[(base >> 6) * Branch.LANES + Flags.SWEEP_LANE];
            for (; word != 0; word &= word - 1) {
                Node2D child = branch.children[base + Long.numberOfTrailingZeros(word)];
                if (child != null && child.has(Flags.BELOW_QUEUED)) {
                    sweepBelow(child);
                }
                if (child != null && child.has(Flags.QUEUED)) {
                    free(child);
                }
            }
        }
        branch.endWalk();
    }

    /** Detaches a node for good, or until it is revived. */
    static void free(Node2D node) {
        Lifecycle.detach(node);
        if (node.parent != null || node.has(Flags.FREED)) {
            return; // One of its own hooks gave it a new home, or got here first.
        }
        dropPassengers(node);
        mark(node);
        Pool<?> pool = poolOf(node);
        cut(node, pool);
        unmark(node);
        if (pool != null) {
            pool.reclaim(node);
        }
    }

    private static void mark(Node2D node) {
        node.setLaneFlags(Flags.QUEUED, Flags.FREED | Flags.CUTTING);
        for (int slot = 0, size = size(node); slot < size; slot++) {
            Node2D child = node.branch().children[slot];
            if (child != null) {
                mark(child);
            }
        }
    }

    private static void unmark(Node2D node) {
        node.flags &= ~Flags.CUTTING;
        for (int slot = 0, size = size(node); slot < size; slot++) {
            Node2D child = node.branch().children[slot];
            if (child != null) {
                unmark(child);
            }
        }
    }

    /** Frees on their own the descendants that must not come back with a revived subtree: marked ones and pooled ones. */
    private static void dropPassengers(Node2D node) {
        Branch branch = node.branch;
        if (branch == null) {
            return;
        }
        branch.beginWalk();
        for (int slot = 0; slot < branch.size; slot++) {
            Node2D child = branch.children[slot];
            if (child != null && (child.has(Flags.QUEUED) || poolOf(child) != null)) {
                free(child);
            } else if (child != null) {
                dropPassengers(child);
            }
        }
        branch.endWalk();
    }

    private static void cut(Node2D node, @Nullable Pool<?> pool) {
        NodeSignals.freed(node, pool);
        for (Component each = node.firstComponent; each != null; each = each.next) {
            each.onDiscard();
        }
        for (int slot = 0, size = size(node); slot < size; slot++) {
            Node2D child = node.branch().children[slot];
            if (child != null) {
                cut(child, pool);
            }
        }
    }

    private static int size(Node2D node) {
        return node.branch == null ? 0 : node.branch.size;
    }

    private static @Nullable Pool<?> poolOf(Node2D node) {
        return node.details == null ? null : node.details.pool;
    }
}
