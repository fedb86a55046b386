package rgame.scene.pointer;

import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.Pointer;
import rgame.api.input.UiActions;
import rgame.api.math.Trig;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Node2D;
import rgame.scene.PointerTarget;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;

/**
 * Lets the mouse hover over, click and drag a node. Of several that overlap, the one drawn on top takes the click. It
 * reads the node's input owner, who must hold the keyboard; give the node to everyone if that may be anybody.
 *
 * {@snippet :
 * spot.addComponent(Clickable.circle(24)).clicked().connect(this::buildTower);
 * }
 */
public final class Clickable extends PointerTarget {
    /** How far the mouse must move on screen before a press becomes a drag, so that a shaky click is still a click. */
    private static final double DRAG_SLOP = 4;

    private final Emitter0 clicked = new Emitter0(this);
    private final Emitter0 entered = new Emitter0(this);
    private final Emitter0 exited = new Emitter0(this);
    private final Emitter0 dragStarted = new Emitter0(this);
    private final Emitter0 dragged = new Emitter0(this);
    private final Emitter0 dropped = new Emitter0(this);
    private final boolean round;
    private final double centreX;
    private final double centreY;
    private final double halfWidth;
    private final double halfHeight;
    private ButtonAction action = UiActions.CLICK;
    private boolean enabled = true;
    private boolean draggable;
    private boolean hovered;
    private boolean pressed;
    private boolean dragging;
    private double pressX;
    private double pressY;
    private double gripX;
    private double gripY;

    private Clickable(boolean round, double centreX, double centreY, double width, double height) {

        this.round = round;
        this.centreX = centreX;
        this.centreY = centreY;
        this.halfWidth = Amounts.positive(this, "width", width) / 2;
        this.halfHeight = Amounts.positive(this, "height", height) / 2;
    }

    /** A circle about the node's origin. */
    public static Clickable circle(double radius) {
        return new Clickable(true, 0, 0, radius * 2, radius * 2);
    }

    /** A box centred on the node's origin, as a sprite is. It turns and scales with the node. */
    public static Clickable box(double width, double height) {
        return new Clickable(false, 0, 0, width, height);
    }

    /** A box from its top-left corner, in the node's own space. */
    public static Clickable box(double x, double y, double width, double height) {
        return new Clickable(false, x + width / 2, y + height / 2, width, height);
    }

    /** Fires once for each press on it, as the button goes down. */
    public Signal0 clicked() {
        return clicked.signal();
    }

    /** Fires when the pointer comes over it. */
    public Signal0 entered() {
        return entered.signal();
    }

    /** Fires when the pointer leaves it, or something covers it. */
    public Signal0 exited() {
        return exited.signal();
    }

    /** Fires when a press on a draggable one has moved far enough to be a drag. */
    public Signal0 dragStarted() {
        return dragStarted.signal();
    }

    /** Fires in each tick in which a drag has moved the node. A listener may move it again, to keep it on a track. */
    public Signal0 dragged() {
        return dragged.signal();
    }

    /** Fires when a drag ends. */
    public Signal0 dropped() {
        return dropped.signal();
    }

    /** Reads another action in place of {@link UiActions#CLICK}, such as one bound to the right button. */
    public void setAction(ButtonAction action) {
        this.action = action;
    }

    /** A disabled one lets the pointer through to what lies below, and drops what it was dragging. */
    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /** Whether the node follows the pointer while the button is held. */
    public void setDraggable(boolean draggable) {
        this.draggable = draggable;
    }

    /** Whether the pointer is over it, or dragging it. */
    public boolean isHovered() {
        return hovered;
    }

    /** Whether a press that began on it is still held. */
    public boolean isPressed() {
        return pressed;
    }

    /** Whether it is being dragged. */
    public boolean isDragging() {
        return dragging;
    }

    @Override
    protected boolean contains(double x, double y) {
        double dx = Math.abs(x - centreX);
        double dy = Math.abs(y - centreY);
        return enabled && (round ? dx * dx + dy * dy <= halfWidth * halfWidth : dx <= halfWidth && dy <= halfHeight);
    }

    @Override
    protected void onControl(Actions actions) {
        Pointer pointer = actions.pointer();
        if (pressed && (!enabled || !actions.held(action) || actions.pressed(action))) letGo();
        boolean over = pointer.isPresent() && isUnderPointer();
        if (pressed && draggable) drag(pointer);
        if (hovered != (over || dragging)) {
            hovered = !hovered;
            (hovered ? entered : exited).emit();
        }
        if (over && isAttached() && actions.pressed(action)) press(pointer);
    }

    @Override
    protected void onDetach() {
        super.onDetach();
        hovered = false;
        pressed = false;
        dragging = false;
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(enabled);
        hash.add(hovered);
        hash.add(pressed);
        hash.add(dragging);
    }

    private void press(Pointer pointer) {
        pressed = true;
        pressX = pointer.x();
        pressY = pointer.y();
        gripX = pointerX();
        gripY = pointerY();
        clicked.emit();
    }

    private void drag(Pointer pointer) {
        if (!dragging) {
            if (Math.max(Math.abs(pointer.x() - pressX), Math.abs(pointer.y() - pressY)) < DRAG_SLOP) return;
            dragging = true;
            dragStarted.emit();
            if (!dragging) return;
        }
        // Moves the point that was gripped back under the pointer.
        Node2D node = node();
        double dx = (pointerX() - gripX) * node.scaleX();
        double dy = (pointerY() - gripY) * node.scaleY();
        if (!(Math.abs(dx) + Math.abs(dy) > 1e-9)) return;
        double cos = Trig.cos(node.angle());
        double sin = Trig.sin(node.angle());
        node.moveBy(dx * cos - dy * sin, dx * sin + dy * cos);
        dragged.emit();
    }

    private void letGo() {
        pressed = false;
        if (!dragging) return;
        dragging = false;
        dropped.emit();
    }
}
