package rgame.scene.motion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.signal.Signal;
import rgame.api.signal.Signal2;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.check.Amounts;
import rgame.scene.collision.Blocker;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.FeetCollider;
import rgame.scene.collision.Resolver;

/**
 * A component that moves its node, and can be stopped. A blocked step is swept in world space with the node's {@link
 * BoxCollider}, first along x and then along y, so it ends flush and slides along walls. A long slanted step goes in pieces, so that it keeps to its line.
 *
 * <p>To write a new kind, override {@link #advance} and call {@link #move} from it.
 */
public abstract class Mover extends Component {
    @Nullable
    MoverExtras extras;

    /** A mover that nothing stops. */
    protected Mover() {}

    /** A mover that the scene's solid cells and bounds stop, as far as the scene has them. */
    Mover(boolean stoppedByTerrain) {
        if (stoppedByTerrain) blocking().layers = null;
    }

    /**
     * Says what stops it, in place of what did: {@link CollisionLayer#TILES}, {@link CollisionLayer#BOUNDS}, and the boxes
     * on any other layers. With none, nothing does. Returns this.
     */
    public Mover blockedBy(CollisionLayer... layers) {
        blocking().layers = List.of(layers);
        if (isAttached()) blocking().bind();
        return this;
    }

    /** Lets it push the {@link Pushable} nodes on these layers, each of which must also block it. Returns this. */
    public Mover pushes(CollisionLayer... layers) {
        blocking().pushed = List.of(layers);
        if (isAttached()) blocking().bind();
        return this;
    }

    /** The layers given to {@link #blockedBy}, or null if it is stopped by whatever tiles and bounds there are. */
    public final @Nullable List<CollisionLayer> blockingLayers() {
        Blocking blocking = blockingIfAny();
        return blocking == null ? List.of() : blocking.layers;
    }

    /** The layers given to {@link #pushes}. */
    public final List<CollisionLayer> pushedLayers() {
        Blocking blocking = blockingIfAny();
        return blocking == null ? List.of() : blocking.pushed;
    }

    /** Whether this layer stops it. */
    public final boolean isBlockedBy(CollisionLayer layer) {
        Blocking blocking = blockingIfAny();
        return blocking != null
                && (blocking.layers != null || hasNode())
                && blocking.active().contains(layer);
    }

    /** Fires once when something begins to stop it. All solid cells count as one blocker. */
    public final Signal2<Blocker, BlockedAxis> blocked() {
        return blocking().edges.blocked.signal();
    }

    /** Fires once when a blocker no longer stops a step, which includes standing still. */
    public final Signal<Blocker> unblocked() {
        return blocking().edges.unblocked.signal();
    }

    /** Whether its last step was cut short. */
    public final boolean wasBlocked() {
        Blocking blocking = blockingIfAny();
        return blocking != null && !blocking.edges.reported().isEmpty();
    }

    /** The x of the direction in which it is trying to go, from -1 to 1; 0 when it stands. */
    public abstract double headingX();

    /** The y of the direction in which it is trying to go, from -1 to 1; 0 when it stands. */
    public abstract double headingY();

    /**
     * Of this mover and those that its node got after it, the first that is heading somewhere, or else this. A hero may
     * have a body for the keys and a navigator for clicks and cutscenes.
     */
    public final Mover underWay() {
        if (next() == null) return this;
        for (Mover each = this; each != null; each = each.next()) {
            if (each.headingX() != 0 || each.headingY() != 0) return each;
        }
        return this;
    }

    /** Moves the node now, in world space, as far as it can go, and says whether it went all the way. */
    public final boolean move(double dx, double dy) {
        Amounts.finite(this, "step", dx + dy);
        Blocking blocking = blockingIfAny();
        if (blocking == null || blocking.resolver() == null) {
            Node2D node = node();
            if (dx != 0 || dy != 0) node.setWorldPosition(node.worldX() + dx, node.worldY() + dy);
            return true;
        }
        return blocking.move(dx, dy);
    }

    /** Whether a move would go all the way. Nothing moves, nothing is pushed and no signal fires. */
    public final boolean canMove(double dx, double dy) {
        return resolver() == null || !tryMove(dx, dy, blocking().scratch).isBlocked();
    }

    /** Fills {@code out} with what a move would come to, and returns it. Nothing moves, and crates count as walls. */
    public final TriedMove tryMove(double dx, double dy, TriedMove out) {
        out.plan(resolver(), dx, dy);
        return out;
    }

    /** Takes this tick's step. The blocked and unblocked signals fire after it. */
    protected abstract void advance(double dt);

    /** What stops its steps, for looking ahead, or null if nothing does. */
    protected final @Nullable Resolver resolver() {
        Blocking blocking = blockingIfAny();
        return blocking == null ? null : blocking.resolver();
    }

    final Blocking blocking() {
        MoverExtras rare = extras();
        if (rare.blocking == null) rare.blocking = new Blocking(this);
        return rare.blocking;
    }

    final MoverExtras extras() {
        if (extras == null) extras = new MoverExtras();
        return extras;
    }

    /** The box that is stopped: the node's feet, or else its first box, or null. */
    protected final @Nullable BoxCollider box() {
        BoxCollider feet = firstSibling(FeetCollider.class);
        return feet != null ? feet : firstSibling(BoxCollider.class);
    }

    private @Nullable Mover next() {
        return extras == null ? null : extras.next;
    }

    private void joinOtherMovers() {
        Mover last = firstSibling(Mover.class);
        if (last == null || equals(last)) return;
        for (Mover each = last; each != null; each = each.next()) last = each;
        last.extras().next = this;
        extras().next = null;
    }

    private void leaveOtherMovers(MoverExtras own) {
        for (Mover each = firstSibling(Mover.class); each != null; each = each.next()) {
            if (equals(each.next())) each.extras().next = own.next;
        }
        own.next = null;
    }

    private @Nullable Blocking blockingIfAny() {
        return extras == null ? null : extras.blocking;
    }

    /** Finds the box and the systems that its layers need. An override must call this. */
    @Override
    protected void onAttach() {
        joinOtherMovers();
        EdgeRule rule = firstSibling(EdgeRule.class);
        if (rule != null && rule.isAttached()) {
            extras().edgeRule = rule;
            rule.laterMover = this;
        }
        Blocking blocking = blockingIfAny();
        if (blocking != null) blocking.bind();
    }

    /** Forgets its blockers. An override must call this. */
    @Override
    protected void onDetach() {
        if (extras != null) leaveOtherMovers(extras);
        Blocking blocking = blockingIfAny();
        if (blocking != null) blocking.unbind();
    }

    @Override
    protected void onUpdate(double dt) {
        advance(dt);
        Blocking blocking = blockingIfAny();
        if (blocking != null) blocking.edges.report();
        EdgeRule rule = extras == null ? null : extras.edgeRule;
        if (rule != null && equals(rule.laterMover)) rule.apply();
    }
}
