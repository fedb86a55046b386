package rgame.scene.world;

/**
 * The system that says how large the world is, in pixels. The world is not the window, and need not start at (0, 0).
 * Ask for it with {@code system(WorldBounds.class)}, and the same code runs in a flat scene and on a tile map.
 */
public interface WorldBounds {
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
