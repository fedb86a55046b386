package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.DebugChannels;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.Resolver;
import rgame.scene.world.SolidWorld;

/**
 * Walks its node along a {@link Polyline} in world space, at a steady speed. It starts again from the first point each
 * time that its node enters the tree. A step that is blocked makes no progress, so it waits where it is.
 */
public class PathFollow extends Mover {
    private static final double ARRIVED = 1e-9;
    private static final double[] NO_POINTS = {};

    private final Emitter0 finished = new Emitter0(this);
    private double speed;
    private boolean looping;
    private boolean turning;

    private @Nullable Polyline path;
    private double[] points = NO_POINTS;
    private int count;
    private double length;

    private boolean following;
    private boolean done;
    private boolean returning;
    private int segment;

    /** The distances from the first point to the segment's start, and from there to the node. */
    private double passed;

    private double along;

    /** A follower that stands until it is given a path. The speed is in pixels a second. */
    public PathFollow(double speed) {
        this.speed = Amounts.notNegative(this, "speed", speed);
    }

    /** A follower of a path. The speed is in pixels a second. */
    public PathFollow(Polyline path, double speed) {
        this(speed);
        follow(path);
    }

    /** Fires once, when it reaches the end of its path. A looping follower never does. */
    public final Signal0 finished() {
        return finished.signal();
    }

    /** Makes it circle a closed path, or go back and forth on an open one. Returns this. */
    public final PathFollow looping() {
        looping = true;
        return this;
    }

    /** Makes it turn its node to face the way it goes; angle 0 is to the right. Returns this. */
    public final PathFollow turning() {
        turning = true;
        return this;
    }

    /** Puts the node on the first point of a path, and sets off. */
    public final void follow(Polyline path) {
        follow(path.points, path.points.length / 2);
        this.path = path;
    }

    /**
     * Sets off along the first {@code count} x, y pairs of an array, which is not copied. It is for a subclass that plans
     * its own routes without allocating. They should begin where the node is, and are dropped when it leaves the tree.
     */
    protected final void follow(double[] points, int count) {
        if (count < 2 || 2 * count > points.length) {
            throw new IllegalArgumentException(
                    this + " cannot follow " + count + " of " + points.length / 2 + " points. Give it at least two.");
        }
        this.points = points;
        this.count = count;
        path = null;
        length = Polyline.length(points, count);
        restart();
    }

    /** Stands where it is, with no path and no signal. */
    public final void stop() {
        following = false;
        path = null;
        count = 0;
        length = 0;
        passed = 0;
        along = 0;
        done = false;
    }

    /** Jumps to the end of the path and signals, unless it has finished already. */
    public final void finish() {
        if (!following) return;
        if (isAttached()) jumpTo(count - 1);
        arrive();
    }

    /** The path that it was last given, or null if it has none or a subclass planned it. */
    public final @Nullable Polyline path() {
        return path;
    }

    /** Pixels a second. */
    public final double speed() {
        return speed;
    }

    /** Changes its speed. */
    public final void setSpeed(double speed) {
        this.speed = Amounts.notNegative(this, "speed", speed);
    }

    /** Whether it is on its way. */
    public final boolean isFollowing() {
        return following;
    }

    /** Whether it has reached the end of its path. */
    public final boolean isFinished() {
        return done;
    }

    /** How far along the path it is, in pixels from the first point. */
    public final double distance() {
        return done ? length : passed + along;
    }

    /** How far along the path it is, from 0 at the first point to 1 at the end. */
    public final double progress() {
        return done ? 1 : length == 0 ? 0 : Math.min(distance() / length, 1);
    }

    @Override
    public PathFollow blockedBy(CollisionLayer... layers) {
        super.blockedBy(layers);
        return this;
    }

    @Override
    public PathFollow pushes(CollisionLayer... layers) {
        super.pushes(layers);
        return this;
    }

    @Override
    public final double headingX() {
        return heading(0);
    }

    @Override
    public final double headingY() {
        return heading(1);
    }

    @Override
    protected void onAttach() {
        super.onAttach();
        if (count > 0) restart();
    }

    @Override
    protected void onDetach() {
        super.onDetach();
        if (path == null) stop();
    }

    @Override
    protected void advance(double dt) {
        if (!following || (looping && length <= count * ARRIVED)) return;
        double budget = speed * dt;
        if (looping && budget > 2 * length) budget %= 2 * length;
        double stride = longestStride();
        while (following) {
            double span = Polyline.segmentLength(points, segment);
            double toCorner = returning ? along : span - along;
            double step = Math.min(budget, stride);
            boolean atCorner = toCorner <= step + ARRIVED;
            if (!atCorner && step <= 0) break;
            double target = atCorner ? (returning ? 0 : span) : along + (returning ? -step : step);
            if (!moveTo(span == 0 ? 1 : target / span)) break;
            along = target;
            budget = Math.max(0, budget - (atCorner ? toCorner : step));
            if (atCorner && !turnCorner(span)) {
                arrive();
                return;
            }
        }
        if (turning && following && (headingX() != 0 || headingY() != 0)) {
            Node2D parent = node().parent();
            node().setAngle(StrictMath.atan2(headingY(), headingX()) - (parent == null ? 0 : parent.worldAngle()));
        }
    }

    @Override
    protected void onDebugDraw(Renderer renderer, DebugChannels channels) {
        if (!following || !channels.isOn(DebugChannels.SHAPES)) return;
        for (int at = looping ? 0 : 2 * segment; at < 2 * count - 2; at += 2) {
            renderer.line(points[at], points[at + 1], points[at + 2], points[at + 3], Color.CYAN);
            renderer.circle(points[at + 2], points[at + 3], 2, Color.CYAN);
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(speed);
        hash.add(length);
        hash.add(distance());
        hash.add(following);
        hash.add(returning);
    }

    /** Short enough that the step along x and then y stays within what the travel test checks. */
    private double longestStride() {
        Resolver resolver = resolver();
        SolidWorld cells = resolver == null ? null : resolver.cells();
        return cells == null ? Double.POSITIVE_INFINITY : Math.min(cells.cellWidth(), cells.cellHeight()) / 4;
    }

    private boolean moveTo(double fraction) {
        int at = 2 * segment;
        double x = fraction == 1 ? points[at + 2] : points[at] + (points[at + 2] - points[at]) * fraction;
        double y = fraction == 1 ? points[at + 3] : points[at + 1] + (points[at + 3] - points[at + 1]) * fraction;
        if (resolver() != null) return move(x - node().worldX(), y - node().worldY());
        node().setWorldPosition(x, y);
        return true;
    }

    /** Goes on to the next segment, if there is one. */
    private boolean turnCorner(double span) {
        if (returning && segment > 0) {
            along = Polyline.segmentLength(points, --segment);
            passed = segment == 0 ? 0 : passed - along;
        } else if (returning) {
            returning = false;
        } else if (segment < count - 2) {
            segment++;
            passed += span;
            along = 0;
        } else if (!looping) {
            return false;
        } else if (path != null && path.isClosed()) {
            segment = 0;
            passed = 0;
            along = 0;
        } else {
            returning = true;
        }
        return true;
    }

    private void restart() {
        following = true;
        done = false;
        returning = false;
        segment = 0;
        passed = 0;
        along = 0;
        if (isAttached()) jumpTo(0);
    }

    private void arrive() {
        following = false;
        done = true;
        finished.emit();
    }

    private void jumpTo(int point) {
        double x = points[2 * point];
        double y = points[2 * point + 1];
        if (Polyline.norm(x - node().worldX(), y - node().worldY()) <= ARRIVED) return;
        node().setWorldPosition(x, y);
        node().teleport();
    }

    private double heading(int axis) {
        if (!following) return 0;
        double span = Polyline.segmentLength(points, segment);
        double delta = points[2 * segment + 2 + axis] - points[2 * segment + axis];
        return delta == 0 ? 0 : (returning ? -delta : delta) / span;
    }
}
