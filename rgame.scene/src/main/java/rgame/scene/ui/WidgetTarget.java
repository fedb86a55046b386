package rgame.scene.ui;

import rgame.api.input.Actions;
import rgame.scene.PointerTarget;

/** A widget's rectangle, as something that the mouse can be over. */
final class WidgetTarget extends PointerTarget {
    private final Widget widget;

    WidgetTarget(Widget widget) {
        this.widget = widget;
    }

    /** Whether it is under the mouse of the player whose actions these are. */
    boolean isPointedAtBy(Actions actions) {
        return actions.pointer().isPresent() && isUnderPointer();
    }

    @Override
    protected boolean contains(double x, double y) {
        double across = x + widget.originX();
        double down = y + widget.originY();
        return across >= 0 && down >= 0 && across < widget.width() && down < widget.height();
    }
}
