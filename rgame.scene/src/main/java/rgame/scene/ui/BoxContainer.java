package rgame.scene.ui;

import java.util.List;
import rgame.scene.Node2D;
import rgame.scene.check.Amounts;
import rgame.scene.sprite.Anchor;

/** Lines its visible children up in a column or a row, and takes its size from them. */
public class BoxContainer extends Widget {
    final boolean vertical;
    final double spacing;
    double padding;
    Anchor placement = Anchor.CENTER;

    BoxContainer(boolean vertical, double spacing) {
        this.vertical = vertical;
        this.spacing = Amounts.finite(this, "spacing", spacing);
    }

    /** Children from the top down, with a gap between them. */
    public static BoxContainer column(double spacing) {
        return new BoxContainer(true, spacing);
    }

    /** Children from left to right, with a gap between them. */
    public static BoxContainer row(double spacing) {
        return new BoxContainer(false, spacing);
    }

    /** Sets the room left round the children. */
    public final void setPadding(double padding) {
        this.padding = Amounts.notNegative(this, "padding", padding);
    }

    /** Sets where children stand in room that they do not fill. At first they are centred. */
    public final void setPlacement(Anchor placement) {
        this.placement = placement;
    }

    /** Adds a gap that grows. Room to spare along the line is shared among these, pushing the children apart. */
    public final void addSpacer() {
        addNode(new Spacer());
    }

    @Override
    void layOut() {
        List<Node2D> children = content();
        double along = -spacing;
        double across = 0;
        int spacers = 0;
        for (int i = 0; i < children.size(); i++) {
            Node2D child = children.get(i);
            if (child instanceof Spacer) spacers++;
            if (!isLinedUp(child)) continue;
            along += extent(child, vertical) + spacing;
            across = Math.max(across, extent(child, !vertical));
        }
        along = Math.max(0, along);
        fit((vertical ? across : along) + 2 * padding, (vertical ? along : across) + 2 * padding);

        double spare = extent(this, vertical) - 2 * padding - along;
        double at = padding + (spacers > 0 ? 0 : spare * (vertical ? placement.down() : placement.across()));
        for (int i = 0; i < children.size(); i++) {
            Node2D child = children.get(i);
            if (child instanceof Spacer) at += spare / spacers;
            if (!isLinedUp(child)) continue;
            double room = extent(this, !vertical) - 2 * padding - extent(child, !vertical);
            double side = padding + room * (vertical ? placement.across() : placement.down());
            Extents.place(child, vertical ? side : at, vertical ? at : side);
            at += extent(child, vertical) + spacing;
        }
    }

    private static boolean isLinedUp(Node2D child) {
        return child.isVisible() && !(child instanceof Spacer) && child.getComponent(Anchored.class) == null;
    }

    private static double extent(Node2D node, boolean down) {
        return down ? node.height() : node.width();
    }

    static final class Spacer extends Node2D {}
}
