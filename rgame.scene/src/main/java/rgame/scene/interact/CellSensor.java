package rgame.scene.interact;

import org.jspecify.annotations.Nullable;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.collision.Collider;
import rgame.scene.collision.FeetCollider;
import rgame.scene.world.SolidWorld;

/**
 * Notices when its node's collider is over cells with a tag, such as water or a ladder. It looks at the end of each tick,
 * and uses the box round the collider.
 */
public final class CellSensor extends Component {
    private final Emitter0 entered = new Emitter0(this);
    private final Emitter0 exited = new Emitter0(this);
    private final String tag;
    private @Nullable SolidWorld cells;
    private @Nullable Collider collider;
    private boolean inside;

    /** A sensor for the cells whose shape has this tag. */
    public CellSensor(String tag) {
        this.tag = tag;
    }

    /** Fires when the collider comes to overlap such a cell, having overlapped none. */
    public Signal0 entered() {
        return entered.signal();
    }

    /** Fires when the collider has left the last of them. */
    public Signal0 exited() {
        return exited.signal();
    }

    /** Whether it has entered and not yet exited. */
    public boolean isInside() {
        return inside;
    }

    @Override
    protected void onAttach() {
        cells = SolidWorld.of(this);
        collider = findCollider();
        inside = false;
    }

    @Override
    protected void onTickEnd() {
        if (cells == null || collider == null || !node().isTicking()) return;
        if (!collider.hasNode()) collider = findCollider();
        if (isOverTag(cells, collider) == inside) return;
        inside = !inside;
        (inside ? entered : exited).emit();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(inside);
    }

    private Collider findCollider() {
        Collider feet = firstSibling(FeetCollider.class);
        return feet != null ? feet : Siblings.collider(this, firstSibling(Collider.class));
    }

    private boolean isOverTag(SolidWorld world, Collider shape) {
        // Touching is not overlap.
        double inset = 1e-6;
        int lastColumn = world.columnAt(shape.right() - inset);
        int lastRow = world.rowAt(shape.bottom() - inset);
        for (int row = world.rowAt(shape.top() + inset); row <= lastRow; row++) {
            for (int column = world.columnAt(shape.left() + inset); column <= lastColumn; column++) {
                if (world.grid().shape(column, row).hasTag(tag)) return true;
            }
        }
        return false;
    }
}
