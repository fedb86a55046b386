package rgame.scene;

/** Digests a tree: its shape, transforms, marks and looks, and whatever its nodes and components add. */
final class TreeHash {
    private final StateHash hash = new StateHash();
    private final Failures failures;

    TreeHash(Failures failures) {
        this.failures = failures;
    }

    long of(Node2D root) {
        hash.reset();
        addSubtree(root);
        return hash.value();
    }

    private void addSubtree(Node2D node) {
        hash.add(node.getClass().getName().hashCode());
        hash.add(node.x);
        hash.add(node.y);
        hash.add(node.angle);
        hash.add(node.flags & (Flags.PAUSED | Flags.SUSPENDED | Flags.COVERED | Flags.STOPPED | Flags.QUEUED));
        hash.add(node.z());
        hash.add(node.elevation());
        hash.add(node.scaleX());
        hash.add(node.scaleY());
        hash.add(node.opacity());
        hash.add(node.isVisible());
        try {
            // Measuring a label runs the game's code too, if its text is computed.
            hash.add(node.width());
            hash.add(node.height());
            runHooks(node);
        } catch (RuntimeException | Error e) {
            failures.reportHashing(node, e);
        }
        hash.add(node.childCount());
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            addSubtree(child);
        }
    }

    private void runHooks(Node2D node) {
        for (Component each = node.firstComponent; each != null; each = each.next) {
            hash.add(each.getClass().getName().hashCode());
            if (each.isAttached()) {
                each.onHash(hash);
            }
        }
        if (!node.isStopped() && !node.isInert()) {
            node.onHash(hash);
        }
    }
}
