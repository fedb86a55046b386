package rgame.scene.ui;

import rgame.scene.Node2D;
import rgame.scene.text.Paragraph;
import rgame.scene.text.TextLabel;

/** Treats any node as a rectangle, for layout. */
final class Extents {
    private Extents() {}

    /** A label takes its size in its first update, which may come after the first frame. */
    static double width(Node2D node) {
        if (!(node instanceof TextLabel label)) return node.width();
        // A label sizes itself as it updates, which one in a covered scene does not when the language changes.
        boolean stale = label.wrapWidth() == Paragraph.NO_WRAP
                && !label.isTicking()
                && label.text().hasAllValues();
        return stale || label.width() == 0 ? label.textWidth() : label.width();
    }

    static double height(Node2D node) {
        return node instanceof TextLabel label ? label.textHeight() : node.height();
    }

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
