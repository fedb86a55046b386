package rgame.scene.ui;

import rgame.scene.Node2D;

/** Treats any node as a rectangle, for layout. */
final class Extents {
    private Extents() {}

    static double originX(Node2D node) {
        return node instanceof Widget widget ? widget.originX() * node.scaleX() : 0;
    }

    static double originY(Node2D node) {
        return node instanceof Widget widget ? widget.originY() * node.scaleY() : 0;
    }

    /** Puts a node's top-left corner on the nearest whole pixel, with no slide between frames. */
    static void place(Node2D node, double left, double top) {
        double x = Math.rint(left) + originX(node);
        double y = Math.rint(top) + originY(node);
        if (x == node.x() && y == node.y()) return;
        node.setPosition(x, y);
        node.teleport();
    }
}
