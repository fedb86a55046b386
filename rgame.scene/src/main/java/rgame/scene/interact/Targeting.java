package rgame.scene.interact;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.collision.Collider;
import rgame.scene.collision.ColliderFilter;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.motion.Facing;

/**
 * Picks a node to aim at, each update, from the colliders whose centre is within range of its own node. It only selects:
 * the owner reads {@link #target} and acts. It never picks its own node.
 *
 * {@snippet :
 * addComponent(new Targeting(120, CREEP).scoring(creep -> creep.requireComponent(PathFollow.class).progress()));
 * }
 */
public final class Targeting extends Component {
    private final Lookout lookout = new Lookout(this);
    private final ColliderFilter filter;
    private final List<Collider> inRange = new ArrayList<>();
    private double range;

    private @Nullable ToDoubleFunction<Node2D> score;

    private @Nullable CollisionWorld world;

    private @Nullable Node2D target;
    private int targetLife;

    /** Picks the nearest collider of any layer. */
    public Targeting(double range) {
        this(range, ColliderFilter.any());
    }

    /** Picks the nearest collider that a filter, such as a layer, accepts. */
    public Targeting(double range, ColliderFilter filter) {
        setRange(range);
        this.filter = filter.and(lookout);
    }

    /** Picks the node with the highest score instead, and the nearest of equals. Returns this. */
    public Targeting scoring(ToDoubleFunction<Node2D> score) {
        this.score = score;
        return this;
    }

    /** Picks only what is in front, by the node's {@link Facing}. Returns this. */
    public Targeting inFront() {
        lookout.lookOnlyInFront();
        return this;
    }

    /** The node that the last update picked, or null if there was none or it has since been freed. */
    public @Nullable Node2D target() {
        return target != null && target.isInTree() && !target.isFreed() && target.life() == targetLife ? target : null;
    }

    /** Its reach, in pixels. */
    public double range() {
        return range;
    }

    /** Changes its reach, which may be infinite. */
    public void setRange(double range) {
        this.range = Amounts.within(this, "range", range, 0, Double.POSITIVE_INFINITY);
    }

    @Override
    protected void onAttach() {
        world = lookout.attach();
    }

    @Override
    protected void onDetach() {
        target = null;
    }

    @Override
    protected void onUpdate(double dt) {
        CollisionWorld colliders = Objects.requireNonNull(world);
        double x = node().worldX();
        double y = node().worldY();
        Collider chosen = score == null
                ? colliders.nearest(x, y, range, filter)
                : best(colliders.queryCircle(x, y, range, filter, inRange), score, x, y);
        target = chosen == null ? null : chosen.node();
        targetLife = target == null ? 0 : target.life();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(range);
        hash.add(target == null ? Double.NaN : target.worldX() + target.worldY());
    }

    private static @Nullable Collider best(
            List<Collider> candidates, ToDoubleFunction<Node2D> score, double x, double y) {
        Collider best = null;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < candidates.size(); i++) {
            Collider each = candidates.get(i);
            double value = score.applyAsDouble(each.node());
            if (value > highest
                    || (value == highest && best != null && each.distanceTo(x, y) < best.distanceTo(x, y))) {
                best = each;
                highest = value;
            }
        }
        candidates.clear();
        return best;
    }
}
