package rgame.scene.collision;

/**
 * A kind of thing that collides, such as enemies or walls. Layers with the same name are equal. As a {@link
 * ColliderFilter} it accepts the colliders on it.
 *
 * {@snippet :
 * static final CollisionLayer ENEMY = CollisionLayer.named("enemy");
 * }
 *
 * @param name what messages call it
 */
public record CollisionLayer(String name) implements Blocker, ColliderFilter {
    /** The layer of a collider that names none. */
    public static final CollisionLayer DEFAULT = named("default");

    /** The solid cells of the scene's {@link rgame.scene.world.SolidWorld}. */
    public static final CollisionLayer TILES = named("tiles");

    /** The edges of the scene's {@link rgame.scene.world.WorldBounds}. */
    public static final CollisionLayer BOUNDS = named("bounds");

    /** Refuses a blank name. */
    public CollisionLayer {
        if (name.isBlank()) throw new IllegalArgumentException("A collision layer needs a name, such as \"enemy\".");
    }

    /** The layer with this name. */
    public static CollisionLayer named(String name) {
        return new CollisionLayer(name);
    }

    @Override
    public CollisionLayer layer() {
        return this;
    }

    @Override
    public boolean accepts(Collider collider) {
        return collider.isOn(this);
    }

    @Override
    public boolean mayAccept(CollisionLayer layer) {
        return equals(layer);
    }

    @Override
    public String toString() {
        return name;
    }
}
