package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;

/** Remembers the way that its node's {@link Mover} last headed, so a hero who stands still faces somewhere. */
public final class Facing extends Component {
    private static final double COSINE_OF_45_DEGREES = Math.sqrt(0.5) - 1e-12;

    private @Nullable Mover mover;
    private double x;
    private double y;

    /** Faces down until its node moves. */
    public Facing() {
        this(0, 1);
    }

    /** Faces in this direction until its node moves. */
    public Facing(double x, double y) {
        face(x, y);
    }

    /** Turns to a direction of any length but 0. A mover that is under way turns it back. */
    public void face(double x, double y) {
        double length = Amounts.positive(this, "direction with a length", Polyline.norm(x, y));
        this.x = x / length;
        this.y = y / length;
    }

    /** The x of the unit vector that it faces along. */
    public double x() {
        return isMoving() ? heading(true) : x;
    }

    /** The y of the unit vector that it faces along. */
    public double y() {
        return isMoving() ? heading(false) : y;
    }

    /** Whether a world position is within 45 degrees of the way it faces, seen from the node. */
    public boolean isInFront(double worldX, double worldY) {
        double dx = worldX - node().worldX();
        double dy = worldY - node().worldY();
        return dx * x() + dy * y() >= COSINE_OF_45_DEGREES * Polyline.norm(dx, dy);
    }

    @Override
    protected void onAttach() {
        Mover first = firstSibling(Mover.class);
        mover = first != null ? first : sibling(Mover.class);
    }

    @Override
    protected void onDetach() {
        mover = null;
    }

    @Override
    protected void onUpdate(double dt) {
        x = x();
        y = y();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(x);
        hash.add(y);
    }

    private boolean isMoving() {
        if (mover == null) return false;
        Mover moving = mover.underWay();
        return Polyline.norm(moving.headingX(), moving.headingY()) > 0;
    }

    private double heading(boolean alongX) {
        if (mover == null) return 0;
        Mover moving = mover.underWay();
        return (alongX ? moving.headingX() : moving.headingY()) / Polyline.norm(moving.headingX(), moving.headingY());
    }
}
