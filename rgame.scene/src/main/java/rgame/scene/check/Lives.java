package rgame.scene.check;

import rgame.scene.Node2D;

/** Lets a component that is being detached tell a move or a removal from the end of its node's life. */
public final class Lives {
    private Lives() {}

    /** Whether a node, or any above it, is freed or queued to be. */
    public static boolean isEnding(Node2D node) {
        for (Node2D each = node; each != null; each = each.parent()) {
            if (each.isFreed()) return true;
        }
        return false;
    }
}
