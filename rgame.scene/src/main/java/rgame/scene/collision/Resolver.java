package rgame.scene.collision;

import static rgame.scene.collision.Geometry.TOUCH;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.scene.Node2D;
import rgame.scene.check.Amounts;
import rgame.scene.world.SolidWorld;
import rgame.scene.world.WorldBounds;

/**
 * Says how far a box can move along one axis before a solid cell, another box or the world's edge stops it. Every mover
 * steps through one, so a body slides off a villager exactly as it slides off a fence. Games need it only to write a
 * mover of a new kind.
 *
 * <p>Something stops the box only if the step crosses an edge that it began outside, so an overlap that already exists
 * can be walked out of.
 */
public final class Resolver {
    private final BoxCollider box;
    private @Nullable SolidWorld cells;
    private @Nullable WorldBounds bounds;
    private long actorLayers;

    private boolean dropping;
    private @Nullable Collider ignored;
    private @Nullable Blocker blocker;
    private double escapeX;
    private double escapeY;

    /** A resolver for a box, which nothing stops until {@link #bind} is called. */
    public Resolver(BoxCollider box) {
        this.box = box;
    }

    /**
     * Looks up the systems behind these layers. Call it whenever the box's node enters a tree.
     *
     * @throws IllegalStateException if the scene lacks one
     */
    public void bind(List<CollisionLayer> layers) {
        cells = layers.contains(CollisionLayer.TILES) ? SolidWorld.of(box) : null;
        bounds = layers.contains(CollisionLayer.BOUNDS) ? WorldBounds.of(box) : null;
        actorLayers = 0;
        for (int i = 0; i < layers.size(); i++) {
            CollisionLayer layer = layers.get(i);
            if (layer.equals(CollisionLayer.TILES) || layer.equals(CollisionLayer.BOUNDS)) continue;
            CollisionWorld world = box.node().findSystem(CollisionWorld.class);
            if (world == null) {
                throw new IllegalStateException(
                        box.node().path() + " is blocked by the layer \"" + layer
                                + "\", which needs a CollisionWorld. Call addComponent(new CollisionWorld()) on the scene's node.");
            }
            actorLayers |= 1L << world.table.layers.numberOf(layer, box);
        }
    }

    /** The box that it moves. */
    public BoxCollider box() {
        return box;
    }

    /** The cells that stop the box, or null if none do. */
    public @Nullable SolidWorld cells() {
        return cells;
    }

    /** While true, one-way cells and boxes stop nothing. */
    public void setDropping(boolean dropping) {
        this.dropping = dropping;
    }

    /** Lets the box pass through one collider, or through none if null. */
    public void setIgnored(@Nullable Collider ignored) {
        this.ignored = ignored;
    }

    /** What cut the last sweep short, or null if it went all the way. */
    public @Nullable Blocker blocker() {
        return blocker;
    }

    /** The part of {@code dx} that the box could move if it were first shifted by an offset. Nothing moves. */
    public double sweepX(double offsetX, double offsetY, double dx) {
        return sweep(true, box.centerX() + offsetX, box.centerY() + offsetY, dx);
    }

    /** The part of {@code dy} that the box could move if it were first shifted by an offset. Nothing moves. */
    public double sweepY(double offsetX, double offsetY, double dy) {
        return sweep(false, box.centerY() + offsetY, box.centerX() + offsetX, dy);
    }

    /** Moves the box's node in world space, unchecked. */
    public void shift(double dx, double dy) {
        if (dx == 0 && dy == 0) return;
        Node2D node = box.node();
        node.setWorldPosition(node.worldX() + dx, node.worldY() + dy);
    }

    /**
     * A blocking box that has moved into this one since the tick began, or null. {@link #escapeX} and {@link #escapeY}
     * then give the way out, back to the side that this box was on.
     */
    public @Nullable BoxCollider findIntruder() {
        ColliderTable table = box.table;
        if (table == null || actorLayers == 0 || !table.wasMeasured(box.slot)) return null;
        int base = table.found.size;
        table.search(box.left(), box.top(), box.right(), box.bottom(), actorLayers);
        BoxCollider intruder = null;
        for (int i = base; i < table.found.size && intruder == null; i++) {
            BoxCollider other = blocking(table, (int) table.found.items[i]);
            if (other != null && table.wasMeasured(other.slot) && other.overlaps(box) && findEscape(table, other)) {
                intruder = other;
            }
        }
        table.found.size = base;
        return intruder;
    }

    /** The move along x that clears the last intruder. */
    public double escapeX() {
        return escapeX;
    }

    /** The move along y that clears the last intruder. */
    public double escapeY() {
        return escapeY;
    }

    private boolean findEscape(ColliderTable table, BoxCollider other) {
        int own = box.slot * ColliderTable.STRIDE;
        int its = other.slot * ColliderTable.STRIDE;
        double itsX = table.shapes[its + ColliderTable.X];
        double itsY = table.shapes[its + ColliderTable.Y];
        if (itsX == other.centerX() && itsY == other.centerY()) return false;
        double wasX = table.shapes[own + ColliderTable.X] - itsX;
        double wasY = table.shapes[own + ColliderTable.Y] - itsY;
        escapeX = 0;
        escapeY = 0;
        if (Math.abs(wasY) >= box.halfHeight + other.halfHeight - TOUCH) {
            escapeY = wasY < 0 ? other.top() - box.bottom() : other.bottom() - box.top();
        } else if (Math.abs(wasX) >= box.halfWidth + other.halfWidth - TOUCH) {
            escapeX = wasX < 0 ? other.left() - box.right() : other.right() - box.left();
        }
        return other.isOneWay() ? escapeY < 0 && !dropping : escapeX != 0 || escapeY != 0;
    }

    private double sweep(boolean alongX, double center, double side, double delta) {
        blocker = null;
        if (delta == 0) return delta;
        if (!Double.isFinite(delta)) Amounts.finite(box, "step", delta);
        double lead = center + Math.copySign(alongX ? box.halfWidth : box.halfHeight, delta);
        double halfBreadth = alongX ? box.halfHeight : box.halfWidth;
        boolean oneWayStops = !alongX && delta > 0 && !dropping;
        double allowed = delta;
        if (bounds != null) {
            double edge = alongX
                    ? (delta > 0 ? bounds.worldRight() : bounds.worldLeft())
                    : (delta > 0 ? bounds.worldBottom() : bounds.worldTop());
            allowed = shorten(
                    allowed, CellSweep.limit(allowed, delta > 0 ? edge - lead : lead - edge), CollisionLayer.BOUNDS);
        }
        if (cells != null) {
            // A box with no breadth would slip between two cells.
            double half = Math.max(halfBreadth, 2 * TOUCH);
            double free = CellSweep.sweep(cells, alongX, lead, side - half, side + half, allowed, oneWayStops);
            allowed = shorten(allowed, free, CollisionLayer.TILES);
        }
        ColliderTable table = box.table;
        return table == null || actorLayers == 0 || allowed == 0
                ? allowed
                : sweepActors(table, alongX, lead, side, halfBreadth, allowed, oneWayStops);
    }

    private double sweepActors(
            ColliderTable table,
            boolean alongX,
            double lead,
            double side,
            double halfBreadth,
            double delta,
            boolean oneWayStops) {
        double near = Math.min(lead, lead + delta);
        double far = Math.max(lead, lead + delta);
        int base = table.found.size;
        if (alongX) table.search(near, side - halfBreadth, far, side + halfBreadth, actorLayers);
        else table.search(side - halfBreadth, near, side + halfBreadth, far, actorLayers);
        double allowed = delta;
        for (int i = base; i < table.found.size; i++) {
            BoxCollider other = blocking(table, (int) table.found.items[i]);
            if (other == null || (other.isOneWay() && !oneWayStops)) continue;
            double apart = Math.abs((alongX ? other.centerY() : other.centerX()) - side);
            if (apart >= halfBreadth + (alongX ? other.halfHeight : other.halfWidth) - TOUCH) continue;
            double room = ((alongX ? other.centerX() : other.centerY()) - lead) * Math.signum(delta)
                    - (alongX ? other.halfWidth : other.halfHeight);
            if (room >= -TOUCH) allowed = shorten(allowed, CellSweep.limit(allowed, room), other);
        }
        table.found.size = base;
        return allowed;
    }

    private @Nullable BoxCollider blocking(ColliderTable table, int slot) {
        return table.at(slot) instanceof BoxCollider other && !other.node().equals(box.node()) && !other.equals(ignored)
                ? other
                : null;
    }

    private double shorten(double allowed, double answer, Blocker source) {
        if (answer != allowed) blocker = source;
        return answer;
    }
}
