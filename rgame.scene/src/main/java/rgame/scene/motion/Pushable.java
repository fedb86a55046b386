package rgame.scene.motion;

import rgame.scene.StateHash;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;

/**
 * A crate: a mover that moves only when another {@link Mover#pushes pushes} its box's layer. It takes the rest of the
 * pusher's step against its own blockers, which are the scene's solid cells and bounds unless told otherwise, and the
 * pusher follows as far. A crate that pushes crates makes a chain, of at most four. A suspended crate is a wall.
 */
public final class Pushable extends Mover {
    private double pushedX;
    private double pushedY;
    private double headingX;
    private double headingY;

    /** A crate that the scene's solid cells and bounds stop. */
    public Pushable() {
        super(true);
    }

    @Override
    public Pushable blockedBy(CollisionLayer... layers) {
        super.blockedBy(layers);
        return this;
    }

    @Override
    public Pushable pushes(CollisionLayer... layers) {
        super.pushes(layers);
        return this;
    }

    @Override
    public double headingX() {
        return headingX;
    }

    @Override
    public double headingY() {
        return headingY;
    }

    void wasPushed(double dx, double dy) {
        pushedX += dx;
        pushedY += dy;
    }

    @Override
    protected void onAttach() {
        if (box() == null) sibling(BoxCollider.class);
        super.onAttach();
        pushedX = pushedY = headingX = headingY = 0;
    }

    @Override
    protected void advance(double dt) {
        double length = Polyline.norm(pushedX, pushedY);
        headingX = length == 0 ? 0 : pushedX / length;
        headingY = length == 0 ? 0 : pushedY / length;
        pushedX = pushedY = 0;
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(headingX);
        hash.add(headingY);
    }
}
