package rgame.scene.collision;

import org.jspecify.annotations.Nullable;

/** Where a ray ended. A cast fills it in, so that casting allocates nothing: keep one in a field. */
public final class RayHit {
    private @Nullable Blocker blocker;
    private double fromX;
    private double fromY;
    private double dx;
    private double dy;
    private double fraction = 1;
    private double normalX;
    private double normalY;

    /** A result that holds no hit. */
    public RayHit() {}

    /** What the ray hit: a {@link Collider}, {@link CollisionLayer#TILES}, or null if it reached its end. */
    public @Nullable Blocker blocker() {
        return blocker;
    }

    /** The collider that the ray hit, or null if it hit a cell or nothing. */
    public @Nullable Collider collider() {
        return blocker instanceof Collider collider ? collider : null;
    }

    /** The world x at which the ray ended, whether it hit something or not. */
    public double x() {
        return fromX + dx * fraction;
    }

    /** The world y at which the ray ended. */
    public double y() {
        return fromY + dy * fraction;
    }

    /** How far the ray got, in pixels. */
    public double distance() {
        return fraction * Math.sqrt(dx * dx + dy * dy);
    }

    /** The x of the unit vector that points out of the surface; 0 with no hit, or one from inside. */
    public double normalX() {
        return normalX;
    }

    /** The y of the unit vector that points out of the surface. */
    public double normalY() {
        return normalY;
    }

    void start(double fromX, double fromY, double toX, double toY) {
        if (!Double.isFinite(toX - fromX) || !Double.isFinite(toY - fromY)) {
            throw new IllegalArgumentException("A ray cannot run from (" + fromX + ", " + fromY + ") to (" + toX + ", "
                    + toY + "). Give it two finite points.");
        }
        this.fromX = fromX;
        this.fromY = fromY;
        dx = toX - fromX;
        dy = toY - fromY;
        blocker = null;
        fraction = 1;
        normalX = 0;
        normalY = 0;
    }

    double fromX() {
        return fromX;
    }

    double fromY() {
        return fromY;
    }

    double dx() {
        return dx;
    }

    double dy() {
        return dy;
    }

    double fraction() {
        return fraction;
    }

    void stopAt(double fraction, Blocker blocker, double outX, double outY) {
        double length = Math.sqrt(outX * outX + outY * outY);
        this.fraction = fraction;
        this.blocker = blocker;
        normalX = length == 0 ? 0 : outX / length + 0.0;
        normalY = length == 0 ? 0 : outY / length + 0.0;
    }
}
