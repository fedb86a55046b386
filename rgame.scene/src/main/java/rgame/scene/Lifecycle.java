package rgame.scene;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves nodes into and out of the live tree, and calls the hooks that say so. */
final class Lifecycle {
    private Lifecycle() {}

    static void add(Node2D parent, Node2D child) {
        Objects.requireNonNull(child, "The node to add is null");
        if (child.parent == parent && !child.has(Flags.LEAVING)) {
            return;
        }
        checkThread(parent);
        checkPlace(parent, child);
        if (child.parent != null) {
            detach(child);
            if (child.parent != null) {
                return; // A hook put it somewhere else as it left, and the later request wins.
            }
            checkPlace(parent, child);
        }
        Branch.forgetWorld(child);
        child.flags &= ~Flags.QUEUED;
        parent.branch().add(child);
        SceneTree tree = parent.tree;
        if (tree != null && !parent.has(Flags.LEAVING)) {
            tree.context.openOnOwnThread();
            try {
                enter(child, tree);
            } finally {
                tree.context.close();
            }
        }
    }

    static void remove(Node2D parent, Node2D child) {
        if (child.parent != parent) {
            throw new IllegalArgumentException(child.path() + " is not a child of " + parent.path());
        }
        detach(child);
        if (child.parent == null && child.has(Flags.QUEUED)) {
            Freeing.free(child);
        }
    }

    /** Takes a node out of the tree and off its parent. */
    static void detach(Node2D child) {
        SceneTree tree = child.tree;
        if (tree == null) {
            unlink(child.parent, child);
            return;
        }
        tree.context.open();
        try {
            detachLive(child, tree);
        } finally {
            tree.context.close();
        }
    }

    /** As {@link #detach}, for a caller that has the tree's context open. */
    static void detachLive(Node2D child, SceneTree tree) {
        Node2D parent = child.parent;
        int id = child.id;
        exit(child, tree);
        // A hook may have moved it meanwhile.
        if (child.parent == parent && (child.id == id || !child.isInTree())) {
            unlink(parent, child);
        }
    }

    private static void unlink(@Nullable Node2D parent, Node2D child) {
        if (parent != null) {
            parent.branch().remove(child);
            child.flags &= ~(Flags.SCENE | Flags.COVERED);
        }
    }

    static void enter(Node2D node, SceneTree tree) {
        if (node.has(Flags.FREED) || node.life == 0) {
            Pool.withdraw(node);
            revive(node);
        }
        node.tree = tree;
        node.flags &= ~(Flags.OUT_OF_TREE | Flags.LEAVING);
        node.controlSince = tree.tick;
        node.noteJump();
        tree.context.register(node);
        NodeSignals.refreshAll(node);
        tree.tickPass.noteEntered(node);
        int id = node.id;
        NodeOrigin origin = node.life == 1 ? NodeOrigin.of(node) : null;
        if (origin == null) {
            runEntryHooks(node, tree, id);
        } else {
            Set<Object> given = NodeOrigin.partsOf(node);
            runEntryHooks(node, tree, id);
            origin.noteAddedBeyond(given, node);
        }
        if (node.branch != null) {
            enterChildren(node, tree, id);
        }
    }

    private static void runEntryHooks(Node2D node, SceneTree tree, int id) {
        for (Component each = node.firstComponent; each != null && isStill(node, id) && !node.isStopped(); ) {
            int rank = each.rank();
            Attachment.attach(node, each, tree);
            each = Components.after(node, each, rank);
        }
        if (isStill(node, id) && !node.isStopped() && !node.isInert()) {
            node.flags |= Flags.ADDED;
            int outer = tree.context.current;
            tree.context.current = id;
            try {
                if (node instanceof DirectNode direct) {
                    direct.prepare();
                }
                node.onAdd();
            } catch (RuntimeException | Error e) {
                // It never set up what onDraw and onRemove would use.
                node.flags &= isLive(node, id) ? ~Flags.ADDED : ~0;
                tree.failures.stop(node, "onAdd", e);
            }
            tree.context.current = outer;
        }
    }

    private static void enterChildren(Node2D node, SceneTree tree, int id) {
        Branch branch = node.branch();
        branch.beginWalk();
        for (int slot = 0; slot < branch.size && isStill(node, id); slot++) {
            Node2D child = branch.children[slot];
            if (child != null && !child.isInTree()) {
                enter(child, tree);
            }
        }
        branch.endWalk();
    }

    /** Starts a node's next life, with the marks of the last one cleared. */
    static void revive(Node2D node) {
        node.life++;
        if (node.has(Flags.FREED)) {
            node.flags &= ~(Flags.FREED | Flags.STOPPED | Flags.DRAW_FAILED | Flags.WRAP_FAILED);
            NodeSignals.refreshAll(node);
        }
    }

    /**
     * Runs the exit cascade. Each step first clears the mark that says it is owed, so a hook that removes or moves a
     * node already on its way out finishes the cascade early and nothing runs twice.
     */
    static void exit(Node2D node, SceneTree tree) {
        int id = node.id;
        node.flags |= Flags.LEAVING;
        if (node.branch != null) {
            exitChildren(node, tree, id);
        }
        if (isLive(node, id) && node.has(Flags.ADDED)) {
            node.flags &= ~Flags.ADDED;
            int outer = tree.context.current;
            tree.context.current = id;
            try {
                node.onRemove();
            } catch (RuntimeException | Error e) {
                tree.failures.stop(node, "onRemove", e);
            }
            tree.context.current = outer;
        }
        while (isLive(node, id)) {
            Component last = null;
            for (Component each = node.firstComponent; each != null; each = each.next) {
                last = each.isAttached() ? each : last;
            }
            if (last != null) {
                Attachment.detach(node, last, tree);
            } else {
                NodeSignals.leftTree(node);
                tree.context.unregister(node);
                node.flags = (node.flags & ~Flags.LEAVING) | Flags.OUT_OF_TREE;
                node.tree = null;
            }
        }
    }

    private static void exitChildren(Node2D node, SceneTree tree, int id) {
        Branch branch = node.branch();
        branch.beginWalk();
        for (int slot = branch.size - 1; slot >= 0 && isLive(node, id); slot--) {
            Node2D child = branch.children[slot];
            if (child != null && child.isInTree()) {
                exit(child, tree);
            }
        }
        branch.endWalk();
    }

    /** Whether the node is still in the stay that began with this id: no hook has removed or moved it since. */
    private static boolean isLive(Node2D node, int id) {
        return node.isInTree() && node.id == id;
    }

    private static boolean isStill(Node2D node, int id) {
        return isLive(node, id) && !node.has(Flags.LEAVING);
    }

    static void checkThread(Node2D node) {
        if (node.tree != null) {
            node.tree.context.checkThread();
        }
    }

    private static void checkPlace(Node2D parent, Node2D child) {
        if (child.parent == null && child.tree != null) {
            throw new IllegalArgumentException(child.path() + " is the root of a running tree, and cannot be a child");
        }
        int depth = 0;
        for (Node2D each = parent; each != null; each = each.parent) {
            if (each == child) {
                throw new IllegalArgumentException("Cannot add " + child.path() + " under itself, to " + parent.path());
            }
            depth++;
        }
        if (depth + (child.branch == null ? 1 : height(child)) > Node2D.MAX_DEPTH) {
            throw new IllegalStateException(
                    "Cannot add " + child.name() + ": a tree is at most " + Node2D.MAX_DEPTH + " nodes deep");
        }
    }

    private static int height(Node2D node) {
        int below = 0;
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            below = Math.max(below, height(child));
        }
        return below + 1;
    }
}
