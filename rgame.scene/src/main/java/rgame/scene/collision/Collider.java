package rgame.scene.collision;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.Component;
import rgame.scene.DebugChannels;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;

/**
 * A node's collision shape, centred on the node's world position plus an offset. It follows neither the node's angle nor
 * its scale. In a scene with a {@link CollisionWorld} it reports contacts; without one, a box still stops its node's
 * mover at solid cells.
 */
public abstract sealed class Collider extends Component implements Blocker permits BoxCollider, CircleCollider {
    double offsetX;
    double offsetY;
    double halfWidth;
    double halfHeight;
    double rounding;
    boolean swept;

    /** The layers that it makes contact with, or null for all. */
    @Nullable
    List<CollisionLayer> mask;

    @Nullable
    ColliderTable table;

    int slot;

    private CollisionLayer layer;
    private int teleports;
    private @Nullable Emitter<Collider> hit;
    private @Nullable Emitter<Collider> separated;

    Collider(CollisionLayer layer) {
        this.layer = checked(layer);
    }

    /** Fires with the other collider, once, when the two begin to overlap. Touching is not overlap. */
    public final Signal<Collider> hit() {
        if (isAttached()) requireWorld();
        if (hit == null) hit = new Emitter<>(this);
        return hit.signal();
    }

    /** Fires with the other collider, once, when the two stop overlapping or the other leaves the tree. */
    public final Signal<Collider> separated() {
        if (isAttached()) requireWorld();
        if (separated == null) separated = new Emitter<>(this);
        return separated.signal();
    }

    /** Moves the shape's centre away from the node's position. Returns this. */
    public Collider offset(double x, double y) {
        offsetX = Amounts.finite(this, "horizontal offset", x);
        offsetY = Amounts.finite(this, "vertical offset", y);
        moved();
        return this;
    }

    /** How far its centre is to the right of its node. */
    public final double offsetX() {
        return offsetX;
    }

    /** How far its centre is below its node. */
    public final double offsetY() {
        return offsetY;
    }

    /**
     * Limits its contacts to colliders on these layers; with none given, it makes no contacts. A pair is reported only if
     * each side allows the other. Queries and blocking ignore this. Returns this.
     */
    public Collider touching(CollisionLayer... layers) {
        mask = List.of(layers);
        if (table != null) table.classify(this);
        return this;
    }

    /** The layers given to {@link #touching}, or null if it touches all. */
    public final @Nullable List<CollisionLayer> touchedLayers() {
        return mask;
    }

    /**
     * Makes it hit whatever lies on its way from one tick to the next, nearest first, however fast it goes. Use it for
     * bullets, and call {@link rgame.scene.Node2D#teleport} after placing the node somewhere new. Returns this.
     */
    public Collider swept() {
        swept = true;
        if (table != null) table.classify(this);
        return this;
    }

    /** Whether {@link #swept} was called. */
    public final boolean isSwept() {
        return swept;
    }

    @Override
    public final CollisionLayer layer() {
        return layer;
    }

    /** Moves it to another layer. Contacts that the masks then forbid end in the next tick. */
    public final void setLayer(CollisionLayer layer) {
        this.layer = checked(layer);
        if (table != null) table.classify(this);
    }

    /** The world x of its centre. */
    public double centerX() {
        return node().worldX() + offsetX;
    }

    /** The world y of its centre. */
    public double centerY() {
        return node().worldY() + offsetY;
    }

    /** The least world x that it covers. */
    public final double left() {
        return centerX() - halfWidth - rounding;
    }

    /** The least world y that it covers. */
    public final double top() {
        return centerY() - halfHeight - rounding;
    }

    /** The world x at which it ends. */
    public final double right() {
        return centerX() + halfWidth + rounding;
    }

    /** The world y at which it ends. */
    public final double bottom() {
        return centerY() + halfHeight + rounding;
    }

    /** The distance from its centre to a world position. */
    public final double distanceTo(double x, double y) {
        double dx = centerX() - x;
        double dy = centerY() - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Whether the two shapes overlap now, whatever their layers. Touching is not overlap. */
    public final boolean overlaps(Collider other) {
        return overlaps(other.centerX(), other.centerY(), other.halfWidth, other.halfHeight, other.rounding);
    }

    /** Whether a world position lies strictly inside the shape. */
    public final boolean contains(double x, double y) {
        return overlaps(x, y, 0, 0, 0);
    }

    final boolean overlaps(double x, double y, double halfWidth, double halfHeight, double rounding) {
        return Geometry.inside(
                centerX() - x,
                centerY() - y,
                this.halfWidth + halfWidth,
                this.halfHeight + halfHeight,
                this.rounding + rounding);
    }

    /** A count that rises each time its node teleports or enters the tree, which tells a jump from a move. */
    public final int teleports() {
        return teleports;
    }

    /** Tells the table that it has moved or grown. */
    final void moved() {
        if (table != null) table.noteMoved(slot);
    }

    final void watch() {
        watchPosition();
    }

    final boolean nodeHas(Class<? extends Component> type) {
        return firstSibling(type) != null;
    }

    final void emitContact(Collider other, boolean began) {
        Emitter<Collider> emitter = began ? hit : separated;
        if (emitter != null) emitter.emit(other);
    }

    @Override
    protected void onAttach() {
        teleports++;
        CollisionWorld world = findSystem(CollisionWorld.class);
        if (world != null) world.table.add(this);
        if ((hit != null && hit.hasConnections()) || (separated != null && separated.hasConnections())) requireWorld();
    }

    @Override
    protected void onDetach() {
        if (table != null) table.remove(this);
    }

    @Override
    protected void onMoved() {
        moved();
    }

    @Override
    protected void onTeleport() {
        teleports++;
        if (table != null) table.restart(this);
    }

    @Override
    protected void onDebugDraw(Renderer renderer, DebugChannels channels) {
        if (!channels.isOn(DebugChannels.SHAPES)) return;
        if (rounding > 0) renderer.debugCircle(centerX(), centerY(), rounding);
        else renderer.debugBox(left(), top(), 2 * halfWidth, 2 * halfHeight);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(layer.name());
        hash.add(offsetX);
        hash.add(offsetY);
        hash.add(halfWidth);
        hash.add(halfHeight);
        hash.add(rounding);
    }

    private void requireWorld() {
        if (table == null && findSystem(CollisionWorld.class) == null) {
            throw new IllegalStateException("Something listens to the contacts of " + this
                    + ", but nothing would report them. Call addComponent(new CollisionWorld()) on the scene's node.");
        }
    }

    private CollisionLayer checked(CollisionLayer wanted) {
        if (wanted.equals(CollisionLayer.TILES) || wanted.equals(CollisionLayer.BOUNDS)) {
            throw new IllegalArgumentException(this + " cannot be on the layer \"" + wanted
                    + "\", which stands for the world itself. Give its layer another name.");
        }
        return wanted;
    }
}
