package rgame.scene;

import org.jspecify.annotations.Nullable;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/**
 * What part of the world a view shows. It holds the point to centre on; each view works out its own offset from that,
 * so one camera suits a view of any size. It moves at the end of each tick, after what it follows, and is game state.
 */
public final class Camera {
    private static final String OWNER = "A camera";

    private final CameraAxis across = new CameraAxis();
    private final CameraAxis down = new CameraAxis();
    private @Nullable Node2D followed;
    private int followedLife;
    private double zoom = 1;
    private double tickZoom = 1;
    private double previousZoom = 1;
    private double smoothing;
    private double lookAhead;
    private double shakeStrength;
    private double shakeDuration;
    private double shakeLeft;
    private boolean placed;
    private boolean cuts = true;
    private boolean newTarget;
    private int advancedTick = Integer.MIN_VALUE;

    /** A camera that shows the world from its origin at the top left, until it is pointed at something. */
    public Camera() {}

    /** The world x that it centres on, before bounds and shake. */
    public double x() {
        return across.centre;
    }

    /** The world y that it centres on, before bounds and shake. */
    public double y() {
        return down.centre;
    }

    /** Stops following, and centres on a point. Calling it each tick pans smoothly; add {@link #cut} for a jump. */
    public void lookAt(double x, double y) {
        Amounts.finite(OWNER, "position", x + y);
        followed = null;
        across.centre = x;
        down.centre = y;
        cuts |= !placed;
        placed = true;
    }

    /** Keeps a node's world position in the centre. */
    public void follow(Node2D node) {
        follow(node, 0, 0);
    }

    /** Keeps a point at an offset from a node in the centre. When the node is freed, the camera stays where it is. */
    public void follow(Node2D node, double offsetX, double offsetY) {
        Amounts.finite(OWNER, "offset", offsetX + offsetY);
        across.offset = offsetX;
        down.offset = offsetY;
        newTarget |= node != followed;
        followed = node;
        followedLife = node.life() == 0 || node.has(Flags.FREED) ? node.life() + 1 : node.life();
    }

    /** Stays where it is. */
    public void stopFollowing() {
        followed = null;
    }

    /** The node that it follows, or null. */
    public @Nullable Node2D followed() {
        return followed;
    }

    /** Makes this tick's movement a jump, with no smoothing and no frames on the way. */
    public void cut() {
        cuts = true;
    }

    /** Keeps every view inside a rectangle of the world. A view larger than it shows it from its top-left corner. */
    public void setBounds(double x, double y, double width, double height) {
        Amounts.finite(OWNER, "boundary", x + y);
        Amounts.notNegative(OWNER, "bounding width", width);
        Amounts.notNegative(OWNER, "bounding height", height);
        across.bound(x, x + width);
        down.bound(y, y + height);
    }

    /** Lets views go anywhere. */
    public void clearBounds() {
        across.bound(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        down.bound(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** Screen pixels for each world pixel. */
    public double zoom() {
        return zoom;
    }

    /** Magnifies about the centre: 2 shows everything twice as large. */
    public void setZoom(double zoom) {
        this.zoom = Amounts.positive(OWNER, "zoom", zoom);
    }

    /** Lets the followed node roam a box of this size about the centre before the camera moves. */
    public void setDeadZone(double width, double height) {
        Amounts.within(OWNER, "dead zone", Math.min(width, height), 0, Double.POSITIVE_INFINITY);
        across.slack = width / 2;
        down.slack = height / 2;
    }

    /** Leads the followed node by as far as it travels in this many seconds. */
    public void setLookAhead(double seconds) {
        lookAhead = Amounts.notNegative(OWNER, "look-ahead", seconds);
    }

    /** Trails the followed node, closing about two thirds of the gap in this many seconds. 0 follows exactly. */
    public void setSmoothing(double seconds) {
        smoothing = Amounts.notNegative(OWNER, "smoothing time", seconds);
    }

    /** Shakes by up to {@code strength} world pixels, dying away. A weaker shake does not cut a stronger one short. */
    public void shake(double strength, double seconds) {
        Amounts.notNegative(OWNER, "shake", strength);
        Amounts.positive(OWNER, "shaking time", seconds);
        if (strength >= currentShake()) {
            shakeStrength = strength;
            shakeDuration = shakeLeft = seconds;
        }
    }

    /** The world x at the left edge of a view this many screen pixels wide. */
    public double offsetX(double viewWidth) {
        return leftAt(1, viewWidth);
    }

    /** The world y at the top edge of a view this many screen pixels high. */
    public double offsetY(double viewHeight) {
        return topAt(1, viewHeight);
    }

    double zoomAt(double tickFraction) {
        return zoom - (tickZoom - previousZoom) * (1 - tickFraction);
    }

    double leftAt(double tickFraction, double viewWidth) {
        return across.edge(placed, tickFraction, viewWidth / zoomAt(tickFraction));
    }

    double topAt(double tickFraction, double viewHeight) {
        return down.edge(placed, tickFraction, viewHeight / zoomAt(tickFraction));
    }

    /** Runs once a tick, however many players share the camera. */
    void advance(int tick, double dt, boolean pixelArt) {
        if (advancedTick == tick) {
            return;
        }
        cuts |= advancedTick != tick - 1;
        advancedTick = tick;
        if (followed != null && (followed.has(Flags.FREED) || followed.life() > followedLife)) {
            followed = null;
        }
        Node2D chased = null;
        if (followed != null && followed.isInTree()) {
            chased = newTarget ? null : followed;
            cuts |= !placed || jumped(followed, tick) || (newTarget && smoothing == 0);
            placed = true;
            double ease = smoothing == 0 ? 1 : 1 - StrictMath.exp(-dt / smoothing);
            across.chase(followed.worldX(), cuts, newTarget, ease, lookAhead, dt);
            down.chase(followed.worldY(), cuts, newTarget, ease, lookAhead, dt);
            newTarget = false;
        }
        shakeLeft = shakeLeft - dt < Seconds.SLACK ? 0 : shakeLeft - dt;
        across.endTick(cuts, currentShake() * noise(2L * tick));
        down.endTick(cuts, currentShake() * noise(2L * tick + 1));
        if (pixelArt) {
            across.snap(chased == null ? Double.NaN : chased.worldX(), cuts);
            down.snap(chased == null ? Double.NaN : chased.worldY(), cuts);
        }
        previousZoom = cuts ? zoom : tickZoom;
        tickZoom = zoom;
        cuts = false;
    }

    void addTo(StateHash hash) {
        hash.add(across.centre);
        hash.add(down.centre);
        hash.add(zoom);
        hash.add(currentShake());
    }

    private double currentShake() {
        return shakeLeft == 0 ? 0 : shakeStrength * shakeLeft / shakeDuration;
    }

    /** From -1 to 1. It comes from the tick, so that a shake takes nothing from the game's random source. */
    private static double noise(long seed) {
        return RandomSource.scramble(seed) / 0x1p63;
    }

    private static boolean jumped(Node2D node, int tick) {
        for (Node2D each = node; each != null; each = each.parent) {
            if (each.steppedTick == tick && Float.isNaN(each.stepX)) {
                return true;
            }
        }
        return false;
    }
}
