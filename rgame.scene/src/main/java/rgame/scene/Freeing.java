package rgame.scene;

import org.jspecify.annotations.Nullable;

/** The end of a node's life: the sweep that finds marked nodes, and the cutting of their connections. */
final class Freeing {
    private Freeing() {}

    /** Frees every marked node, deepest first, and then those that their hooks marked. */
    static void sweep(Node2D root, SceneTree tree) {
        while (root.has(Flags.BELOW_QUEUED)) {
            sweepBelow(root, tree);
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

    private static void sweepBelow(Node2D node, SceneTree tree) {
        Branch branch = node.branch();
        branch.beginWalk();
        for (int base = 0; base < branch.size; base += 64) {
            long word = branch.bits[(base >> 6) * Branch.LANES + Flags.SWEEP_LANE];
            for (; word != 0; word &= word - 1) {
                Node2D child = branch.children[base + Long.numberOfTrailingZeros(word)];
                if (child != null && child.has(Flags.BELOW_QUEUED)) {
                    sweepBelow(child, tree);
                }
                if (child != null && child.has(Flags.QUEUED)) {
                    if (child.tree == tree) {
                        Lifecycle.detachLive(child, tree);
                        end(child);
                    } else {
                        free(child);
                    }
                }
            }
        }
        branch.endWalk();
    }

    /** Detaches a node for good, or until it is revived. */
    static void free(Node2D node) {
        Lifecycle.detach(node);
        end(node);
    }

    private static void end(Node2D node) {
        if (node.parent != null || node.has(Flags.FREED)) {
            return; // One of its own hooks gave it a new home, or got here first.
        }
        Pool<?> pool = Pool.of(node);
        if (node.branch == null) {
            // Most freed nodes are leaves, and the JIT does far better without the recursion.
            node.flags = (node.flags & ~Flags.QUEUED) | Flags.FREED | Flags.CUTTING;
            cutOwn(node, pool);
            node.flags &= ~Flags.CUTTING;
        } else {
            dropPassengers(node);
            mark(node);
            cut(node, pool);
            unmark(node);
        }
        if (pool != null) {
            pool.reclaim(node);
        }
    }

    private static void mark(Node2D node) {
        node.setLaneFlags(Flags.QUEUED, Flags.FREED | Flags.CUTTING);
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            mark(child);
        }
    }

    private static void unmark(Node2D node) {
        node.flags &= ~Flags.CUTTING;
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            unmark(child);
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
            if (child != null && (child.has(Flags.QUEUED) || Pool.of(child) != null)) {
                free(child);
            } else if (child != null) {
                dropPassengers(child);
            }
        }
        branch.endWalk();
    }

    private static void cutOwn(Node2D node, @Nullable Pool<?> pool) {
        NodeSignals.freed(node, pool);
        for (Component each = node.firstComponent; each != null; each = each.next) {
            each.onDiscard();
        }
    }

    private static void cut(Node2D node, @Nullable Pool<?> pool) {
        cutOwn(node, pool);
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            cut(child, pool);
        }
    }
}
