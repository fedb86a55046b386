package rgame.scene.collision;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.world.SolidWorld;

/**
 * The system that reports contacts between a scene's colliders and answers queries about them. Add it to the scene's
 * node; there is nothing to tune.
 *
 * <p>It updates before the scene's children move, so a contact shows in the tick after the move that made it. All hits
 * fire, then all separations, each on both colliders. Nodes that are queued to be freed are left out of everything.
 *
 * <p>Queries allocate nothing, test shapes where they are now, and return a collider at most once.
 */
public final class CollisionWorld extends Component {
    /** What a search costs by itself, in colliders looked at. */
    private static final int SEARCH_EFFORT = 16;

    final ColliderTable table = new ColliderTable();
    private final Contacts contacts = new Contacts(table);

    /** A world with no colliders. They add themselves as their nodes enter the tree. */
    public CollisionWorld() {}

    /** The number of colliders. */
    public int colliderCount() {
        return table.count();
    }

    /** The number of pairs that have hit and not yet separated. */
    public int contactCount() {
        return contacts.count();
    }

    /** Whether two colliders have hit and not yet separated. */
    public boolean inContact(Collider one, Collider other) {
        return table.equals(one.table) && table.equals(other.table) && contacts.joins(one.slot, other.slot);
    }

    /** Replaces what {@code out} holds with the colliders that overlap a rectangle, and returns it. */
    public List<Collider> queryBox(
            double left, double top, double width, double height, ColliderFilter filter, List<Collider> out) {
        double halfWidth = Amounts.notNegative(this, "query width", width) / 2;
        double halfHeight = Amounts.notNegative(this, "query height", height) / 2;
        out.clear();
        overlapping(left + halfWidth, top + halfHeight, halfWidth, halfHeight, 0, filter, out);
        return out;
    }

    /** Replaces what {@code out} holds with the colliders that overlap a disc, as a blast would, and returns it. */
    public List<Collider> queryDisc(double x, double y, double radius, ColliderFilter filter, List<Collider> out) {
        out.clear();
        overlapping(x, y, 0, 0, Amounts.notNegative(this, "query radius", radius), filter, out);
        return out;
    }

    /**
     * Replaces what {@code out} holds with the colliders whose centre is within a range, and returns it. Their own size is
     * not added, so it reads like a tower's range ring.
     */
    public List<Collider> queryCircle(double x, double y, double range, ColliderFilter filter, List<Collider> out) {
        checkRange(range);
        out.clear();
        int base = table.found.size;
        table.search(x - range, y - range, x + range, y + range, table.layers.bitsOf(filter));
        for (int i = base; i < table.found.size; i++) {
            Collider collider = table.at((int) table.found.items[i]);
            if (collider.distanceTo(x, y) <= range && filter.accepts(collider)) out.add(collider);
        }
        table.found.size = base;
        return out;
    }

    /** The collider whose centre is nearest, or null if none is within the range, which may be infinite. */
    public @Nullable Collider nearest(double x, double y, double range, ColliderFilter filter) {
        checkRange(range);
        int base = table.found.size;
        long layers = table.layers.bitsOf(filter);
        int population = table.layers.population(layers);
        // The search widens until that has cost more than looking at every collider on the filter's layers would.
        int effort = SEARCH_EFFORT;
        for (double reach = Math.min(range, table.scale()); ; reach = Math.min(range, reach * 3)) {
            if (effort < population) {
                effort += SEARCH_EFFORT + table.search(x - reach, y - reach, x + reach, y + reach, layers);
            } else {
                table.listAll(layers);
                reach = range;
            }
            Collider best = null;
            double least = reach;
            for (int i = base; i < table.found.size; i++) {
                Collider collider = table.at((int) table.found.items[i]);
                double distance = collider.distanceTo(x, y);
                boolean nearer = distance < least || (distance == least && (best == null || collider.slot < best.slot));
                if (nearer && filter.accepts(collider)) {
                    best = collider;
                    least = distance;
                }
            }
            table.found.size = base;
            if (best != null || reach == range) return best;
        }
    }

    /** Whether no collider overlaps a cell of the scene's {@link SolidWorld}. The cell itself may be solid. */
    public boolean isCellEmpty(int column, int row, ColliderFilter filter) {
        SolidWorld cells = SolidWorld.of(this);
        return !overlapping(
                cells.cellCenterX(column),
                cells.cellCenterY(row),
                cells.cellWidth() / 2,
                cells.cellHeight() / 2,
                0,
                filter,
                null);
    }

    /**
     * Follows a line to the first collider or solid cell on it, and says whether there was one. A collider that holds the
     * start is hit at once, so leave the caster's own out with the filter. One-way cells let a ray through.
     */
    public boolean raycast(double fromX, double fromY, double toX, double toY, ColliderFilter filter, RayHit out) {
        out.start(fromX, fromY, toX, toY);
        SolidWorld cells = findSystem(SolidWorld.class);
        if (cells != null) Rays.castAtCells(cells, out);
        Rays.castAtColliders(table, filter, out);
        return out.blocker() != null;
    }

    /** As {@link #raycast}, but the ray passes over solid cells. */
    public boolean raycastColliders(
            double fromX, double fromY, double toX, double toY, ColliderFilter filter, RayHit out) {
        out.start(fromX, fromY, toX, toY);
        Rays.castAtColliders(table, filter, out);
        return out.blocker() != null;
    }

    private boolean overlapping(
            double x,
            double y,
            double halfWidth,
            double halfHeight,
            double radius,
            ColliderFilter filter,
            @Nullable List<Collider> out) {
        int base = table.found.size;
        table.search(
                x - halfWidth - radius,
                y - halfHeight - radius,
                x + halfWidth + radius,
                y + halfHeight + radius,
                table.layers.bitsOf(filter));
        boolean any = false;
        for (int i = base; i < table.found.size; i++) {
            Collider collider = table.at((int) table.found.items[i]);
            if (collider.overlaps(x, y, halfWidth, halfHeight, radius) && filter.accepts(collider)) {
                any = true;
                if (out != null) out.add(collider);
            }
        }
        table.found.size = base;
        return any;
    }

    private void checkRange(double range) {
        Amounts.within(this, "query range", range, 0, Double.POSITIVE_INFINITY);
    }

    @Override
    protected void onControl(Actions actions) {
        // A query while drawing builds the index too, and the tick must not be able to tell.
        table.invalidate();
    }

    @Override
    protected void onUpdate(double dt) {
        table.found.size = 0; // A filter that threw may have left results behind.
        contacts.update();
    }

    @Override
    protected void onTickEnd() {
        table.invalidate();
    }

    @Override
    protected void onHash(StateHash hash) {
        contacts.hash(hash);
    }
}
