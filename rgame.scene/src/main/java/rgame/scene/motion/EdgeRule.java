package rgame.scene.motion;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.check.Amounts;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.world.WorldBounds;

/** What becomes of a node whose world position passes the edge of an area, plus a margin. A node has one such rule. */
public abstract sealed class EdgeRule extends Component permits ScreenWrap, DespawnOffscreen {
    private final @Nullable WorldBounds own;
    private final double margin;
    private @Nullable WorldBounds bounds;

    /** A mover that was added after this rule, and applies it once it has moved. */
    @Nullable
    Mover laterMover;

    EdgeRule(@Nullable WorldBounds own, double margin) {
        this.own = own;
        this.margin = Amounts.notNegative(this, "margin", margin);
    }

    static void checkAlone(Node2D node, @Nullable Mover mover) {
        boolean stops = mover != null && mover.isBlockedBy(CollisionLayer.BOUNDS);
        boolean wraps = node.getComponent(ScreenWrap.class) != null;
        boolean frees = node.getComponent(DespawnOffscreen.class) != null;
        if (wraps && frees) {
            throw new IllegalStateException(node.path()
                    + " has both ScreenWrap and DespawnOffscreen, which disagree about the world's edge. Keep one.");
        }
        if (stops && (wraps || frees)) {
            throw new IllegalStateException(node.path() + " is blocked by the world's bounds, so its "
                    + (wraps ? "ScreenWrap" : "DespawnOffscreen")
                    + " would never act. Remove that, or call blockedBy on its mover and leave BOUNDS out.");
        }
    }

    /** How far past the edge its node goes before it acts. */
    public final double margin() {
        return margin;
    }

    @Override
    protected void onAttach() {
        bounds = own != null ? own : WorldBounds.of(this);
        checkAlone(node(), firstSibling(Mover.class));
    }

    @Override
    protected final void onDetach() {
        laterMover = null;
    }

    @Override
    protected final void onUpdate(double dt) {
        if (laterMover == null || !laterMover.isAttached()) apply();
    }

    /** Acts on where the node is now. */
    abstract void apply();

    final double left() {
        return bounds().worldLeft() - margin;
    }

    final double top() {
        return bounds().worldTop() - margin;
    }

    final double right() {
        return bounds().worldRight() + margin;
    }

    final double bottom() {
        return bounds().worldBottom() + margin;
    }

    final boolean isOutside() {
        double x = node().worldX();
        double y = node().worldY();
        return x < left() || x > right() || y < top() || y > bottom();
    }

    private WorldBounds bounds() {
        return Objects.requireNonNull(bounds);
    }
}
