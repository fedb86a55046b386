package rgame.scene.world;

import rgame.scene.Component;

/**
 * The system that says how large the world is, in pixels. The world is not the window, and need not start at (0, 0).
 * Ask for it with {@code system(WorldBounds.class)}, and the same code runs in a flat scene and on a tile map.
 */
public interface WorldBounds {
    /**
     * The system that serves a component.
     *
     * @throws IllegalStateException if its scene has none
     */
    static WorldBounds of(Component user) {
        WorldBounds found = user.node().findSystem(WorldBounds.class);
        if (found != null) return found;
        throw new IllegalStateException(
                user.node().path()
                        + " needs the world's bounds, but its scene has none. Add a World, a GridWorld or a TileWorld to the scene's node.");
    }

    /** The least x in the world. */
    double worldLeft();

    /** The least y in the world. */
    double worldTop();

    /** The distance from the left edge to the right. */
    double worldWidth();

    /** The distance from the top edge to the bottom. */
    double worldHeight();

    /** The greatest x in the world. */
    default double worldRight() {
        return worldLeft() + worldWidth();
    }

    /** The greatest y in the world. */
    default double worldBottom() {
        return worldTop() + worldHeight();
    }
}
