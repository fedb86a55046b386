package rgame.scene.motion;

import rgame.scene.collision.Collider;
import rgame.scene.world.World;

/** Frees a node once its position is past any one edge, by more than a margin. It suits projectiles. */
public final class DespawnOffscreen extends EdgeRule {
    private boolean wasOutside;

    /** Frees past the scene's world bounds. */
    public DespawnOffscreen() {
        this(0);
    }

    /** Frees this far outside the scene's world bounds. */
    public DespawnOffscreen(double margin) {
        super(null, margin);
    }

    /** Frees this far outside a rectangle that starts at (0, 0). */
    public DespawnOffscreen(double width, double height, double margin) {
        super(new World(width, height), margin);
    }

    @Override
    protected void onAttach() {
        super.onAttach();
        wasOutside = false;
    }

    @Override
    void apply() {
        boolean outside = isOutside();
        // A swept collider lives one tick more, to hit what it crossed on its way out.
        if (outside && (wasOutside || !isSwept())) node().queueFree();
        wasOutside = outside;
    }

    private boolean isSwept() {
        Collider collider = firstSibling(Collider.class);
        return collider != null && collider.isSwept();
    }
}
