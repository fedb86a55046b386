package rgame.scene.motion;

import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.collision.CollisionLayer;

/**
 * Walks its node, seen from above, with no inertia. A controller writes its intent, and each update turns that into a
 * step. Unless told otherwise, the scene's solid cells and bounds stop it, by the node's box collider.
 */
public final class CharacterBody extends Mover {
    private double speed;
    private double intentX;
    private double intentY;

    /** A body that walks at this many pixels a second. */
    public CharacterBody(double speed) {
        super(true);
        setSpeed(speed);
    }

    /** Its full speed, in pixels a second. */
    public double speed() {
        return speed;
    }

    /** Changes its full speed. */
    public void setSpeed(double speed) {
        this.speed = Amounts.notNegative(this, "speed", speed);
    }

    /** Says where to walk until told otherwise. An intent longer than 1 is cut to 1, so diagonals are no faster. */
    public void setIntent(double x, double y) {
        double length = Math.max(1, Amounts.finite(this, "walking intent", Polyline.norm(x, y)));
        intentX = x / length;
        intentY = y / length;
    }

    /** The x of its intent. */
    @Override
    public double headingX() {
        return intentX;
    }

    /** The y of its intent. */
    @Override
    public double headingY() {
        return intentY;
    }

    @Override
    public CharacterBody blockedBy(CollisionLayer... layers) {
        super.blockedBy(layers);
        return this;
    }

    @Override
    public CharacterBody pushes(CollisionLayer... layers) {
        super.pushes(layers);
        return this;
    }

    @Override
    protected void onAttach() {
        super.onAttach();
        setIntent(0, 0);
    }

    @Override
    protected void advance(double dt) {
        move(intentX * speed * dt, intentY * speed * dt);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(speed);
        hash.add(intentX);
        hash.add(intentY);
    }
}
