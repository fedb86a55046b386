package rgame.scene.collision;

import java.util.List;
import rgame.scene.Component;
import rgame.scene.Node2D;

/**
 * Chooses the colliders that a query may return. A {@link CollisionLayer} is a filter too. Building one allocates, so
 * keep it in a field.
 *
 * {@snippet :
 * private final ColliderFilter patients = FRIEND.with(Health.class).except(this);
 * }
 */
@FunctionalInterface
public interface ColliderFilter {
    /** Whether a query may return this collider. */
    boolean accepts(Collider collider);

    /** False if it accepts nothing on this layer, which lets a query pass over the whole layer. */
    default boolean mayAccept(CollisionLayer layer) {
        return true;
    }

    /** Accepts every collider. */
    static ColliderFilter any() {
        return collider -> true;
    }

    /** Accepts the colliders on any of these layers. */
    static ColliderFilter on(CollisionLayer... layers) {
        List<CollisionLayer> accepted = List.of(layers);
        return new ColliderFilter() {
            @Override
            public boolean accepts(Collider collider) {
                return mayAccept(collider.layer());
            }

            @Override
            public boolean mayAccept(CollisionLayer layer) {
                return accepted.contains(layer);
            }
        };
    }

    /** This filter, keeping only colliders whose node has a component of this type. */
    default ColliderFilter with(Class<? extends Component> type) {
        return and(collider -> collider.nodeHas(type));
    }

    /** This filter, leaving out the colliders of one node. */
    default ColliderFilter except(Node2D node) {
        return and(collider -> !collider.node().equals(node));
    }

    /** Accepts what both filters accept. */
    default ColliderFilter and(ColliderFilter other) {
        ColliderFilter first = this;
        return new ColliderFilter() {
            @Override
            public boolean accepts(Collider collider) {
                return first.accepts(collider) && other.accepts(collider);
            }

            @Override
            public boolean mayAccept(CollisionLayer layer) {
                return first.mayAccept(layer) && other.mayAccept(layer);
            }
        };
    }
}
