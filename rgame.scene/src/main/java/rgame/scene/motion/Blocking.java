package rgame.scene.motion;

import static rgame.scene.collision.CollisionLayer.BOUNDS;
import static rgame.scene.collision.CollisionLayer.TILES;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.scene.Node2D;
import rgame.scene.collision.Blocker;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.Resolver;
import rgame.scene.world.SolidWorld;
import rgame.scene.world.WorldBounds;

/** All that a mover needs only if something can stop it, kept apart so that a free mover stays small. */
final class Blocking {
    private static final int LONGEST_CHAIN = 4;

    /** How many crates side by side one step may push. */
    private static final int WIDEST_PUSH = 8;

    private static final List<CollisionLayer> TERRAIN = List.of(TILES, BOUNDS);
    private static final List<CollisionLayer> ONLY_BOUNDS = List.of(BOUNDS);

    final BlockedEdges edges;
    final TriedMove scratch = new TriedMove();

    /** The layers that stop the mover, or null for whatever terrain its scene has. */
    @Nullable
    List<CollisionLayer> layers = List.of();

    List<CollisionLayer> pushed = List.of();

    private final Mover mover;
    private @Nullable Resolver resolver;
    private @Nullable Resolver spare;
    private boolean pushing;

    Blocking(Mover mover) {
        this.mover = mover;
        edges = new BlockedEdges(mover);
    }

    /** Null while nothing stops the mover. */
    @Nullable
    Resolver resolver() {
        // The game may have swapped the box for another, as for a crouch.
        if (resolver != null && !resolver.box().hasNode()) bind();
        return resolver;
    }

    void unbind() {
        resolver = null;
        edges.clear();
    }

    /** Finds the box and the systems. */
    void bind() {
        resolver = null;
        List<CollisionLayer> active = active();
        for (int i = 0; i < pushed.size(); i++) {
            if (!active.contains(pushed.get(i))) {
                throw new IllegalStateException(mover + " pushes the layer \"" + pushed.get(i)
                        + "\", but walks through it. Name that layer in blockedBy too.");
            }
        }
        if (active.isEmpty()) return;
        BoxCollider box = mover.box();
        if (box == null) {
            throw new IllegalStateException(mover + " is blocked by " + active
                    + ", which needs a box. Add a BoxCollider or a FeetCollider to the node,"
                    + " or call blockedBy() with no layers.");
        }
        if (spare == null || !spare.box().equals(box)) spare = new Resolver(box);
        spare.bind(active);
        spare.setDropping(false);
        resolver = spare;
        EdgeRule.checkAlone(mover.node(), mover);
    }

    List<CollisionLayer> active() {
        if (layers != null) return layers;
        Node2D node = mover.node();
        if (node.findSystem(SolidWorld.class) != null) return TERRAIN;
        return node.findSystem(WorldBounds.class) != null ? ONLY_BOUNDS : List.of();
    }

    /** Moves as far as it can, sliding along what stops it, and says whether it went all the way. */
    boolean move(double dx, double dy) {
        int pieces = TriedMove.pieces(Objects.requireNonNull(resolver).box(), dx, dy);
        boolean whole = true;
        for (int i = 0; i < pieces; i++) {
            double movedX = step(true, dx / pieces);
            double movedY = step(false, dy / pieces);
            whole &= movedX == dx / pieces && movedY == dy / pieces;
            if (movedX == 0 && movedY == 0) break;
        }
        return whole;
    }

    /** Moves along one axis as far as it can, pushing what it may, and returns how far that was. */
    double step(boolean alongX, double delta) {
        return step(alongX, delta, 0);
    }

    private double step(boolean alongX, double delta, int chain) {
        Resolver sweeper = Objects.requireNonNull(resolver);
        double moved = sweep(sweeper, alongX, delta);
        for (int i = 0; i < WIDEST_PUSH && chain < LONGEST_CHAIN; i++) {
            Blocking crate = crateOf(sweeper.blocker());
            if (crate == null || push(crate, alongX, delta - moved, chain) == 0) break;
            moved = sweep(sweeper, alongX, delta);
        }
        sweeper.shift(alongX ? moved : 0, alongX ? 0 : moved);
        Blocker blocker = sweeper.blocker();
        if (blocker != null) edges.note(blocker, alongX ? BlockedAxis.X : BlockedAxis.Y);
        return moved;
    }

    private static double sweep(Resolver sweeper, boolean alongX, double delta) {
        return alongX ? sweeper.sweepX(0, 0, delta) : sweeper.sweepY(0, 0, delta);
    }

    private @Nullable Blocking crateOf(@Nullable Blocker blocker) {
        if (!(blocker instanceof Collider collider) || !pushed.contains(collider.layer())) return null;
        Pushable crate = collider.node().getComponent(Pushable.class);
        if (crate == null || collider.node().isSuspended()) return null;
        Blocking blocking = crate.blocking();
        return blocking.pushing ? null : blocking;
    }

    private double push(Blocking crate, boolean alongX, double delta, int chain) {
        pushing = true;
        try {
            double moved = delta;
            if (crate.resolver() != null) moved = crate.step(alongX, delta, chain + 1);
            else crate.mover.move(alongX ? delta : 0, alongX ? 0 : delta);
            ((Pushable) crate.mover).wasPushed(alongX ? moved : 0, alongX ? 0 : moved);
            return moved;
        } finally {
            pushing = false;
        }
    }
}
