package rgame.scene;

import rgame.api.math.Trig;

/**
 * Where a node appears in the world in the frame being drawn, which may be between two ticks. It is for drawing that
 * depends on other nodes, such as a rope between two. Keep one in a field: reading a node into it allocates nothing.
 */
public final class DrawnPose {
    private double x;
    private double y;
    private double angle;
    private double cos = 1;
    private double sin;
    private double opacity;

    /** A pose at the origin. */
    public DrawnPose() {}

    /** Takes a node's pose, and returns this. Like a world transform, it leaves scale and elevation out. */
    public DrawnPose read(Node2D node) {
        x = y = angle = 0;
        opacity = 1;
        Interpolation moment = node.liveTree().drawPass.moment;
        for (Node2D each = node; each != null; each = each.parent) {
            float lag = moment.lagOf(each);
            double turn = Interpolation.angle(each, lag);
            turnTo(turn);
            double turnedX = x * cos - y * sin;
            y = x * sin + y * cos + moment.snap(Interpolation.y(each, lag));
            x = turnedX + moment.snap(Interpolation.x(each, lag));
            angle += turn;
            opacity *= each.isVisible() ? each.opacity() : 0;
        }
        turnTo(angle);
        return this;
    }

    /** The world x of its origin. */
    public double x() {
        return x;
    }

    /** The world y of its origin. */
    public double y() {
        return y;
    }

    /** Its world angle. */
    public double angle() {
        return angle;
    }

    /** Its opacity times its ancestors', or 0 if any of them is hidden. */
    public double opacity() {
        return opacity;
    }

    /** The world x of a point in the node's own space. */
    public double toWorldX(double localX, double localY) {
        return x + localX * cos - localY * sin;
    }

    /** The world y of a point in the node's own space. */
    public double toWorldY(double localX, double localY) {
        return y + localX * sin + localY * cos;
    }

    private void turnTo(double turn) {
        cos = turn == 0 ? 1 : Trig.cos(turn);
        sin = turn == 0 ? 0 : Trig.sin(turn);
    }
}
