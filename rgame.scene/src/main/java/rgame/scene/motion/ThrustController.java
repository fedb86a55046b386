package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.StandardActions;
import rgame.api.math.Trig;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;

/**
 * Flies its node like a ship, through the node's {@link Velocity}: one axis turns it, and one accelerates it the way it
 * faces, which is up at angle 0. By default left and right turn, and up thrusts.
 */
public final class ThrustController extends Component {
    private final double turnSpeed;
    private final double acceleration;
    private final double maxSpeed;
    /** NaN leaves the velocity its own. */
    private double drag = Double.NaN;

    private AxisAction turnAction = StandardActions.MOVE_X;
    private @Nullable AxisAction thrustAction;
    private boolean steeredByCode;
    private double turn;
    private double thrust;

    private @Nullable Velocity velocity;
    private double formerDrag;
    private double formerMaxSpeed;

    /**
     * A controller with no drag.
     *
     * @param turnSpeed radians a second at full turn
     * @param acceleration pixels a second, each second, at full thrust
     * @param maxSpeed pixels a second
     */
    public ThrustController(double turnSpeed, double acceleration, double maxSpeed) {
        this.turnSpeed = Amounts.notNegative(this, "turn speed", turnSpeed);
        this.acceleration = Amounts.notNegative(this, "thrust", acceleration);
        this.maxSpeed = Amounts.within(this, "top speed", maxSpeed, 0, Double.POSITIVE_INFINITY);
    }

    /** Sets the share of its speed that the ship loses each second. Returns this. */
    public ThrustController drag(double drag) {
        this.drag = Amounts.notNegative(this, "drag", drag);
        if (velocity != null) velocity.drag(drag);
        return this;
    }

    /** Reads these axes instead of the standard ones. A negative thrust flies backwards. Returns this. */
    public ThrustController actions(AxisAction turn, AxisAction thrust) {
        turnAction = turn;
        thrustAction = thrust;
        steeredByCode = false;
        return this;
    }

    /** Steers from code, each value from -1 to 1, until the next call. From then on input is ignored. Returns this. */
    public ThrustController steer(double turn, double thrust) {
        this.turn = Math.clamp(Amounts.finite(this, "turn", turn), -1, 1);
        this.thrust = Math.clamp(Amounts.finite(this, "thrust", thrust), -1, 1);
        steeredByCode = true;
        if (velocity != null) apply(velocity);
        return this;
    }

    /** The present thrust, from -1 to 1, for drawing a flame. */
    public double thrust() {
        return thrust;
    }

    /** The x of the direction that the ship faces. */
    public double forwardX() {
        return Trig.sin(node().angle());
    }

    /** The y of the direction that the ship faces. */
    public double forwardY() {
        return -Trig.cos(node().angle());
    }

    @Override
    protected void onAttach() {
        velocity = sibling(Velocity.class);
        formerDrag = velocity.drag();
        formerMaxSpeed = velocity.maxSpeed();
        velocity.drag(Double.isNaN(drag) ? formerDrag : drag).maxSpeed(maxSpeed);
    }

    @Override
    protected void onDetach() {
        if (velocity != null) {
            velocity.drag(formerDrag)
                    .maxSpeed(formerMaxSpeed)
                    .acceleration(0, 0)
                    .setSpin(0);
        }
        velocity = null;
    }

    @Override
    protected void onControl(Actions actions) {
        if (!steeredByCode) {
            turn = actions.axis(turnAction);
            thrust = thrustAction != null
                    ? actions.axis(thrustAction)
                    : Math.max(0, -actions.axis(StandardActions.MOVE_Y));
        }
        if (velocity != null) apply(velocity);
    }

    private void apply(Velocity velocity) {
        velocity.setSpin(turn * turnSpeed);
        velocity.acceleration(forwardX() * thrust * acceleration, forwardY() * thrust * acceleration);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(turn);
        hash.add(thrust);
    }
}
