package rgame.scene.motion;

import org.jspecify.annotations.Nullable;

/** What few movers use, behind one reference, because games have plain ones by the hundred thousand. */
final class MoverExtras {
    /** Null until something can stop the mover, or listens to it. */
    @Nullable
    Blocking blocking;

    /** The node's edge rule, if it comes earlier among the components and so has to wait for the move. */
    @Nullable
    EdgeRule edgeRule;

    /** The next of the node's movers, if it has several. */
    @Nullable
    Mover next;

    // The forces on a Velocity.
    double ax;
    double ay;
    double drag;
    double maxSpeed = Double.POSITIVE_INFINITY;
}
