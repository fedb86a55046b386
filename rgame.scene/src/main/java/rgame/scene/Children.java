package rgame.scene;

import org.jspecify.annotations.Nullable;

/**
 * Steps through a node's children in the order they were added, with no allocation. It is for walks that leave the
 * children where they are; one whose hooks may move them goes by slot, inside {@link Branch#beginWalk}.
 */
final class Children {
    private Children() {}

    static @Nullable Node2D first(Node2D parent) {
        return parent.branch == null ? null : from(parent.branch, 0);
    }

    static @Nullable Node2D after(Node2D parent, Node2D child) {
        return from(parent.branch(), child.slot + 1);
    }

    private static @Nullable Node2D from(Branch branch, int firstSlot) {
        for (int slot = firstSlot; slot < branch.size; slot++) {
            if (branch.children[slot] != null) {
                return branch.children[slot];
            }
        }
        return null;
    }
}
