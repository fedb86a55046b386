package rgame.scene.motion;

import rgame.api.math.Trig;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.collision.CollisionLayer;

/**
 * Moves and turns its node at a rate. Each tick it accelerates, applies drag, keeps to its top speed, moves and spins. A
 * free one moves in its parent's space, a blocked one in world space. Being blocked leaves the velocity alone, so a
 * listener decides whether to stop or bounce.
 */
public final class Velocity extends Mover {
    private double vx;
    private double vy;
    private double spin;

    /** A velocity at rest. */
    public Velocity() {}

    /** A velocity in pixels a second. */
    public Velocity(double vx, double vy) {
        set(vx, vy);
    }

    /** A velocity in pixels a second, with a spin in radians a second. */
    public Velocity(double vx, double vy, double spin) {
        this(vx, vy);
        setSpin(spin);
    }

    /** Pixels a second to the right. */
    public double vx() {
        return vx;
    }

    /** Pixels a second downward. */
    public double vy() {
        return vy;
    }

    /** Pixels a second, in whatever direction. */
    public double speed() {
        return Polyline.norm(vx, vy);
    }

    /** Radians a second, clockwise. */
    public double spin() {
        return spin;
    }

    /** Sets both parts of the velocity. */
    public void set(double vx, double vy) {
        setVx(vx);
        setVy(vy);
    }

    /** Sets the velocity along x. */
    public void setVx(double vx) {
        this.vx = Amounts.finite(this, "vx", vx);
    }

    /** Sets the velocity along y. */
    public void setVy(double vy) {
        this.vy = Amounts.finite(this, "vy", vy);
    }

    /** Sets the spin. */
    public void setSpin(double spin) {
        this.spin = Amounts.finite(this, "spin", spin);
    }

    /** Heads for a world position at a speed, or stops if the node is already there. */
    public void aimAt(double x, double y, double speed) {
        double dx = x - node().worldX();
        double dy = y - node().worldY();
        double distance = Polyline.norm(dx, dy);
        double scale = distance == 0 ? 0 : speed / distance;
        // A free velocity is in its parent's space.
        Node2D parent = node().parent();
        double turn = parent == null || resolver() != null ? 0 : parent.worldAngle();
        double cos = Trig.cos(turn);
        double sin = Trig.sin(turn);
        set((dx * cos + dy * sin) * scale, (dy * cos - dx * sin) * scale);
    }

    /** Reverses the velocity on the axis that was blocked. */
    public void bounce(BlockedAxis axis) {
        if (axis != BlockedAxis.Y) vx = -vx;
        if (axis != BlockedAxis.X) vy = -vy;
    }

    /** The acceleration along x, in pixels a second each second. */
    public double accelerationX() {
        return extras == null ? 0 : extras.ax;
    }

    /** The acceleration along y, in pixels a second each second. */
    public double accelerationY() {
        return extras == null ? 0 : extras.ay;
    }

    /** Sets a steady acceleration, such as gravity. Returns this. */
    public Velocity acceleration(double ax, double ay) {
        extras().ax = Amounts.finite(this, "horizontal acceleration", ax);
        extras().ay = Amounts.finite(this, "vertical acceleration", ay);
        return this;
    }

    /** The share of its speed that it loses each second. */
    public double drag() {
        return extras == null ? 0 : extras.drag;
    }

    /** Sets the drag: each tick multiplies the velocity by {@code 1 - drag * dt}, or by 0 if that is less. Returns this. */
    public Velocity drag(double drag) {
        extras().drag = Amounts.notNegative(this, "drag", drag);
        return this;
    }

    /** Its top speed, which is infinite unless set. */
    public double maxSpeed() {
        return extras == null ? Double.POSITIVE_INFINITY : extras.maxSpeed;
    }

    /** Sets its top speed. Returns this. */
    public Velocity maxSpeed(double maxSpeed) {
        extras().maxSpeed = Amounts.within(this, "top speed", maxSpeed, 0, Double.POSITIVE_INFINITY);
        return this;
    }

    @Override
    public Velocity blockedBy(CollisionLayer... layers) {
        super.blockedBy(layers);
        return this;
    }

    @Override
    public Velocity pushes(CollisionLayer... layers) {
        super.pushes(layers);
        return this;
    }

    @Override
    public double headingX() {
        double speed = speed();
        return speed == 0 ? 0 : vx / speed;
    }

    @Override
    public double headingY() {
        double speed = speed();
        return speed == 0 ? 0 : vy / speed;
    }

    @Override
    protected void onUpdate(double dt) {
        if (extras != null) {
            super.onUpdate(dt);
            return;
        }
        node().moveBy(vx * dt, vy * dt, spin * dt);
    }

    @Override
    protected void advance(double dt) {
        if (extras != null) {
            double kept = Math.max(0, 1 - extras.drag * dt);
            vx = (vx + extras.ax * dt) * kept;
            vy = (vy + extras.ay * dt) * kept;
            double speed = speed();
            if (speed > extras.maxSpeed) set(vx * extras.maxSpeed / speed, vy * extras.maxSpeed / speed);
        }
        if (resolver() == null) node().moveBy(vx * dt, vy * dt);
        else move(vx * dt, vy * dt);
        if (spin != 0) node().rotateBy(spin * dt);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(vx);
        hash.add(vy);
        hash.add(spin);
        hash.add(accelerationX());
        hash.add(accelerationY());
        hash.add(drag());
        hash.add(maxSpeed());
    }
}
