package rgame.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Pointer;
import rgame.api.math.Trig;

/** Carries the pointer from the screen into a node's own space, by undoing what drawing that node does. */
final class PointerSpace {
    double x;
    double y;

    /** The view that the pointer came through. */
    @Nullable
    View view;

    /**
     * Sets {@link #x} and {@link #y}, and returns whether the node is drawn where the pointer is.
     *
     * @param through the view to use; null for the one under the pointer
     */
    boolean locate(Node2D node, Pointer pointer, @Nullable View through) {
        Viewports viewports = node.liveTree().viewports();
        PlayerLayer layer = null;
        boolean inWorld = false;
        for (Node2D each = node; each != null; each = each.parent) {
            if (layer == null && each instanceof PlayerLayer own) layer = own;
            inWorld |= each instanceof WorldView;
        }
        View found = through != null
                ? through
                : layer != null
                        ? viewports.screenFor(layer.player())
                        : inWorld ? viewAt(viewports.views(), pointer) : viewports.screen();
        view = found;
        if (found == null) return false;
        x = found.toContentX(pointer.x());
        y = found.toContentY(pointer.y());
        // A layer inside a world starts afresh, with none of the world's transforms.
        descend(node, inWorld ? layer : null);
        return found.contains(pointer.x(), pointer.y());
    }

    private static @Nullable View viewAt(List<View> views, Pointer pointer) {
        for (int i = 0; i < views.size(); i++) {
            if (views.get(i).contains(pointer.x(), pointer.y())) return views.get(i);
        }
        return null;
    }

    private void descend(Node2D node, @Nullable Node2D origin) {
        if (node == origin) return;
        if (node.parent != null) descend(node.parent, origin);
        double dx = x - node.x;
        double dy = y - node.y;
        double cos = node.angle == 0 ? 1 : Trig.cos(node.angle);
        double sin = node.angle == 0 ? 0 : Trig.sin(node.angle);
        x = (dx * cos + dy * sin) / node.scaleX();
        y = (dy * cos - dx * sin) / node.scaleY();
    }
}
