package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Pointer;

/** Finds the topmost {@link PointerTarget} under the pointer, once a tick and without drawing anything. */
final class Picking {
    final PointerSpace space = new PointerSpace();

    private final List<PointerTarget> targets = new ArrayList<>();
    private @Nullable PointerTarget top;

    @Nullable
    PointerTarget top() {
        return top;
    }

    void add(PointerTarget target) {
        target.slot = targets.size();
        targets.add(target);
    }

    void remove(PointerTarget target) {
        PointerTarget last = targets.removeLast();
        if (last != target) {
            last.slot = target.slot;
            targets.set(last.slot, last);
        }
        if (top == target) top = null;
    }

    void pick(SceneTree tree, Pointer pointer) {
        top = null;
        View topView = null;
        for (int i = 0; pointer.isPresent() && i < targets.size(); i++) {
            PointerTarget target = targets.get(i);
            if (isHit(tree, target, pointer) && (top == null || covers(target, top))) {
                top = target;
                topView = space.view;
            }
        }
        if (top != null) top.view = topView;
    }

    private boolean isHit(SceneTree tree, PointerTarget target, Pointer pointer) {
        Node2D node = target.node();
        if (node.isStopped() || !space.locate(node, pointer, null)) return false;
        try {
            return target.contains(space.x, space.y) && node.isTicking() && isShown(node);
        } catch (RuntimeException | Error e) {
            tree.failures.stop(node, "contains", e);
            return false;
        }
    }

    private static boolean isShown(Node2D node) {
        for (Node2D each = node; each != null; each = each.parent) {
            if (!each.isVisible() || each.opacity() == 0) return false;
        }
        return true;
    }

    /** Whether one target is drawn after another: by band, and then as the tree is walked. */
    private static boolean covers(PointerTarget one, PointerTarget other) {
        Node2D a = one.node();
        Node2D b = other.node();
        if (a == b) return one.rank() > other.rank();
        if (a.band() != b.band()) return a.band().compareTo(b.band()) > 0;
        int deeper = depth(a) - depth(b);
        for (int i = deeper; i > 0 && a.parent != null; i--) a = a.parent;
        for (int i = deeper; i < 0 && b.parent != null; i++) b = b.parent;
        if (a == b) return deeper > 0;
        while (a.parent != b.parent && a.parent != null && b.parent != null) {
            a = a.parent;
            b = b.parent;
        }
        if (a.z() != b.z()) return a.z() > b.z();
        if (a.parent != null && a.parent.isYSorted() && footOf(a) != footOf(b)) {
            return footOf(a) > footOf(b);
        }
        return a.slot > b.slot;
    }

    private static double footOf(Node2D node) {
        try {
            return Components.footOf(node);
        } catch (RuntimeException | Error e) {
            node.liveTree().failures.stop(node, "footLine", e);
            return node.y;
        }
    }

    private static int depth(Node2D node) {
        int depth = 0;
        for (Node2D each = node.parent; each != null; each = each.parent) depth++;
        return depth;
    }
}
