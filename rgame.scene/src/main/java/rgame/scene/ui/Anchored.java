package rgame.scene.ui;

import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.PlayerLayer;
import rgame.scene.View;
import rgame.scene.Viewports;
import rgame.scene.check.Amounts;
import rgame.scene.sprite.Anchor;
import rgame.scene.text.TextLabel;

/**
 * Keeps a node in place within its frame, as the screen splits or the window changes. The frame is the parent if that is
 * a widget; else the region of the {@link PlayerLayer} above it; else the screen. The node is taken to reach right and
 * down from its origin, as widgets and labels do.
 *
 * {@snippet :
 * score.addComponent(Anchored.to(Anchor.TOP_RIGHT, 12));
 * }
 */
public final class Anchored extends Component {
    final Anchor placement;
    final double margin;
    boolean fillsWidth;
    boolean fillsHeight;
    boolean shrinks;

    private Anchored(Anchor placement, double margin) {
        this.placement = placement;
        this.margin = Amounts.finite("Anchored", "margin", margin);
    }

    /** Holds a node against an edge, in a corner or in the middle. */
    public static Anchored to(Anchor placement) {
        return new Anchored(placement, 0);
    }

    /** Holds a node in place, a margin in from the frame's edges. */
    public static Anchored to(Anchor placement, double margin) {
        return new Anchored(placement, margin);
    }

    /** Also makes the node as wide as the frame, less the margins. A label wraps there. Returns this. */
    public Anchored fillingWidth() {
        fillsWidth = true;
        return this;
    }

    /** Also makes the node as high as the frame, less the margins. Returns this. */
    public Anchored fillingHeight() {
        fillsHeight = true;
        return this;
    }

    /** Also scales the node down when the frame is too small for it, as a quarter of the screen may be. Returns this. */
    public Anchored shrinkingToFit() {
        shrinks = true;
        return this;
    }

    @Override
    protected void onTickEnd() {
        if (node().parent() instanceof Widget frame) {
            place(-frame.originX(), -frame.originY(), frame.width(), frame.height());
            return;
        }
        Viewports viewports = system(Viewports.class);
        Node2D above = node().parent();
        while (above != null && !(above instanceof PlayerLayer)) above = above.parent();
        View view = above instanceof PlayerLayer layer ? viewports.screenFor(layer.player()) : viewports.screen();
        if (view != null) place(0, 0, view.width(), view.height());
    }

    private void place(double left, double top, double frameWidth, double frameHeight) {
        Node2D node = node();
        double roomX = Math.max(1, frameWidth - 2 * margin);
        double roomY = Math.max(1, frameHeight - 2 * margin);
        if (fillsWidth || fillsHeight) stretch(node, roomX, roomY);
        if (shrinks) node.setScale(Math.min(1, Math.min(roomX / node.width(), roomY / node.height())));
        Extents.place(
                node,
                left + margin + (roomX - node.width() * node.scaleX()) * placement.across(),
                top + margin + (roomY - node.height() * node.scaleY()) * placement.down());
    }

    private void stretch(Node2D node, double width, double height) {
        if (node instanceof Widget widget) {
            widget.setMinSize(fillsWidth ? width : 0, fillsHeight ? height : 0);
            widget.settle();
        } else if (node instanceof TextLabel label) {
            if (fillsWidth) label.setWrapWidth(width);
        } else {
            if (fillsWidth) node.setWidth(width);
            if (fillsHeight) node.setHeight(height);
        }
    }
}
