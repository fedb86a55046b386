package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.api.signal.DoubleEmitter;
import rgame.api.signal.DoubleSignal;
import rgame.api.signal.Emitter;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal;
import rgame.api.signal.Signal0;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.collision.Blocker;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.Resolver;

/**
 * Runs, jumps and falls, seen from the side. It walks slopes at full speed, rides the boxes that block it when they
 * move, and lands on one-way platforms. Unless told otherwise, the scene's solid cells and bounds stop it.
 *
 * {@snippet :
 * addComponent(new BoxCollider(12, 20));
 * addComponent(new PlatformerBody(140).jumpHeight(56).blockedBy(TILES, LIFT));
 * addComponent(new PlatformerController());
 * }
 */
public final class PlatformerBody extends Mover {
    /** How far it sinks into a one-way platform to drop through, after which that platform is behind it. */
    private static final double DROP = 1e-3;

    private final Emitter0 jumped = new Emitter0(this);
    private final DoubleEmitter landed = new DoubleEmitter(this);
    private final Emitter<Collider> crushed = new Emitter<>(this);
    private final JumpTiming timing = new JumpTiming();
    private final SlopeWalk slopes = new SlopeWalk();
    private final Riding riding = new Riding();

    private double speed;
    private double acceleration = Double.POSITIVE_INFINITY;
    private double gravity = 1200;
    private double maxFallSpeed = 600;
    private double jumpHeight = 56;
    private double jumpCut = 0.4;

    private double intent;
    private double vx;
    private double vy;
    private boolean jumpHeld;
    private boolean rising;
    private boolean wantsDrop;

    private @Nullable Blocker floor;
    private int wallSide;
    private boolean onCeiling;

    /** A body that runs at this many pixels a second. */
    public PlatformerBody(double speed) {
        super(true);
        setSpeed(speed);
    }

    /** How high a held jump goes. */
    public double jumpHeight() {
        return jumpHeight;
    }

    /** Sets the height of a full jump: 56 pixels unless set. Returns this. */
    public PlatformerBody jumpHeight(double pixels) {
        jumpHeight = Amounts.notNegative(this, "jump height", pixels);
        return this;
    }

    /** Sets the share of its upward speed that is left when a jump is ended early: 0.4 unless set. Returns this. */
    public PlatformerBody jumpCut(double share) {
        jumpCut = Amounts.within(this, "jump cut", share, 0, 1);
        return this;
    }

    /** Its downward acceleration. */
    public double gravity() {
        return gravity;
    }

    /** Sets gravity: 1,200 pixels a second, each second, unless set. Returns this. */
    public PlatformerBody gravity(double gravity) {
        this.gravity = Amounts.positive(this, "gravity", gravity);
        return this;
    }

    /** The fastest that it falls. */
    public double maxFallSpeed() {
        return maxFallSpeed;
    }

    /** Sets the fastest that it falls: 600 pixels a second unless set. Returns this. */
    public PlatformerBody maxFallSpeed(double speed) {
        maxFallSpeed = Amounts.positive(this, "top falling speed", speed);
        return this;
    }

    /** Sets how fast it gains and loses running speed, in pixels a second each second: at once unless set. Returns this. */
    public PlatformerBody acceleration(double acceleration) {
        this.acceleration = Amounts.within(this, "running acceleration", acceleration, 0, Double.POSITIVE_INFINITY);
        return this;
    }

    /** Sets how long after running off an edge it may still jump: 0.1 seconds unless set. Returns this. */
    public PlatformerBody coyoteTime(double seconds) {
        timing.coyoteTime = Amounts.notNegative(this, "coyote time", seconds);
        return this;
    }

    /** Sets how long a jump that was asked for in the air waits for the floor: 0.1 seconds unless set. Returns this. */
    public PlatformerBody jumpBuffer(double seconds) {
        timing.buffer = Amounts.notNegative(this, "jump buffer", seconds);
        return this;
    }

    /** Sets the steepest slope that it can walk up, in radians: 50 degrees unless set. Returns this. */
    public PlatformerBody maxSlope(double angle) {
        slopes.steepest = SlopeWalk.gradient(Amounts.within(this, "steepest slope", angle, 0, 1.4));
        return this;
    }

    @Override
    public PlatformerBody blockedBy(CollisionLayer... layers) {
        super.blockedBy(layers);
        return this;
    }

    @Override
    public PlatformerBody pushes(CollisionLayer... layers) {
        super.pushes(layers);
        return this;
    }

    /** Fires when a jump starts. */
    public Signal0 jumped() {
        return jumped.signal();
    }

    /** Fires when it comes down on a floor, with the speed of its fall. */
    public DoubleSignal landed() {
        return landed.signal();
    }

    /** Fires, once, with a moving box that has pressed it against something else. The box then overlaps it. */
    public Signal<Collider> crushed() {
        return crushed.signal();
    }

    /** Its full running speed, in pixels a second. */
    public double speed() {
        return speed;
    }

    /** Changes its full running speed. */
    public void setSpeed(double speed) {
        this.speed = Amounts.notNegative(this, "speed", speed);
    }

    /** Says where to run until told otherwise, from -1 for left to 1 for right. */
    public void setIntent(double x) {
        intent = Math.clamp(Amounts.finite(this, "running intent", x), -1, 1);
    }

    /** Asks for a jump, which starts now or as soon as the buffer allows. It is a full one unless ended early. */
    public void jump() {
        timing.press();
        jumpHeld = true;
    }

    /** Cuts the jump short, as letting go of the button does. */
    public void endJump() {
        jumpHeld = false;
    }

    /** Drops through the one-way platform that it stands on, and says whether it stands on one. */
    public boolean dropThrough() {
        Resolver resolver = resolver();
        if (floor == null || resolver == null) return false;
        resolver.setDropping(true);
        wantsDrop = resolver.sweepY(0, 0, DROP) == DROP;
        resolver.setDropping(false);
        return wantsDrop;
    }

    /** Sets its velocity, for a spring, a wall jump or a second jump. Running pulls {@code vx} back at its acceleration. */
    public void setVelocity(double vx, double vy) {
        this.vx = Amounts.finite(this, "vx", vx);
        this.vy = Amounts.finite(this, "vy", vy);
        rising = false;
        if (vy < 0) leaveFloor();
    }

    /** Pixels a second to the right, apart from what a platform adds. */
    public double vx() {
        return vx;
    }

    /** Pixels a second downward; 0 on a floor. */
    public double vy() {
        return vy;
    }

    /** Whether it stands on something. */
    public boolean isOnFloor() {
        return floor != null;
    }

    /** What it stands on, or null in the air. */
    public @Nullable Blocker floor() {
        return floor;
    }

    /** Whether its last step ran into a wall. */
    public boolean isOnWall() {
        return wallSide != 0;
    }

    /** The side of the wall that it ran into: -1 for left, 1 for right, 0 for none. */
    public int wallSide() {
        return wallSide;
    }

    /** Whether its last step hit a ceiling. */
    public boolean isOnCeiling() {
        return onCeiling;
    }

    /** Its running intent. */
    @Override
    public double headingX() {
        return intent;
    }

    /** Always 0, so that a walk animation faces left or right in the air too. */
    @Override
    public double headingY() {
        return 0;
    }

    @Override
    protected void onAttach() {
        if (box() == null) sibling(BoxCollider.class);
        super.onAttach();
        intent = vx = vy = 0;
        wallSide = 0;
        jumpHeld = rising = wantsDrop = onCeiling = false;
        leaveFloor();
        timing.reset();
    }

    @Override
    protected void advance(double dt) {
        ride();
        double most = acceleration == Double.POSITIVE_INFINITY ? acceleration : acceleration * dt;
        vx += Math.clamp(intent * speed - vx, -most, most);
        if (timing.starts(floor != null, dt)) {
            setVelocity(vx, -Math.sqrt(2 * gravity * jumpHeight));
            rising = true;
            jumped.emit();
        }
        if (rising && !jumpHeld) vy *= jumpCut;
        rising &= jumpHeld && vy < 0;
        // The mean of the speeds before and after makes the arc exact at any tick rate.
        double before = vy;
        vy = Math.min(vy + gravity * dt, Math.max(maxFallSpeed, before));
        double dy = (before + vy) / 2 * dt;

        Resolver resolver = resolver();
        if (resolver == null) {
            floor = null;
            move(vx * dt, dy);
            return;
        }
        if (wantsDrop) sink(resolver);
        wallSide = slopes.walk(blocking(), resolver, vx * dt, floor != null) ? 0 : (int) Math.signum(vx);
        if (wallSide != 0) vx = 0;
        if (dy != 0) fall(resolver, dy);
    }

    /** A platform that moves later in the tick would otherwise be drawn a step ahead of its rider. */
    @Override
    protected void onTickEnd() {
        ride();
    }

    @Override
    protected void onTeleport() {
        leaveFloor();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(speed);
        hash.add(intent);
        hash.add(vx);
        hash.add(vy);
        hash.add(rising);
        hash.add(floor != null);
        timing.hash(hash);
    }

    private void sink(Resolver resolver) {
        wantsDrop = false;
        resolver.setDropping(true);
        resolver.shift(0, resolver.sweepY(0, 0, DROP));
        resolver.setDropping(false);
        leaveFloor();
    }

    private void fall(Resolver resolver, double dy) {
        boolean stopped = blocking().step(false, dy) != dy;
        onCeiling = stopped && dy < 0;
        standOn(stopped && dy > 0 ? resolver.blocker() : null);
        if (onCeiling) vy = 0;
    }

    private void ride() {
        Resolver resolver = resolver();
        if (resolver == null) return;
        riding.follow(resolver);
        if (riding.lifter != null && vy >= 0) standOn(riding.lifter);
        if (riding.crusher != null) crushed.emit(riding.crusher);
    }

    private void standOn(@Nullable Blocker ground) {
        boolean lands = floor == null && ground != null;
        double impact = vy;
        floor = ground;
        riding.standOn(ground);
        if (ground != null) vy = 0;
        if (lands) landed.emit(impact);
    }

    private void leaveFloor() {
        standOn(null);
        timing.leaveFloor();
    }
}
