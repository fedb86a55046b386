package rgame.scene.collision;

/**
 * What stopped a step or a ray: a {@link Collider}, {@link CollisionLayer#TILES} or {@link CollisionLayer#BOUNDS}.
 */
public sealed interface Blocker permits Collider, CollisionLayer {
    /** The layer that it is on. */
    CollisionLayer layer();

    /** Whether it is on this layer. */
    default boolean isOn(CollisionLayer layer) {
        return layer().equals(layer);
    }
}
