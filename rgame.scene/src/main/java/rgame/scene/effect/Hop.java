package rgame.scene.effect;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.StandardActions;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.time.Ease;
import rgame.scene.time.TweenValue;

/** A top-down jump. It lifts only the node's picture, in an arc, so walls block as before. */
public final class Hop extends Component {
    private final Emitter0 landed = new Emitter0(this);
    private final TweenValue arc;
    private final @Nullable ButtonAction action;
    private double ground;
    private boolean airborne;

    /** A hop of {@code peak} pixels on the jump action. */
    public Hop(double peak, double seconds) {
        this(peak, seconds, StandardActions.JUMP);
    }

    /** A hop on another action or, given null, only when {@link #jump} is called. */
    public Hop(double peak, double seconds, @Nullable ButtonAction action) {
        Amounts.notNegative(this, "peak", peak);
        this.arc = new TweenValue(seconds, 0, peak, Ease.ARC);
        this.action = action;
    }

    /** Emitted on touching down. */
    public Signal0 landed() {
        return landed.signal();
    }

    /** Takes off from the node's present elevation. In the air it does nothing. */
    public void jump() {
        if (airborne) return;
        ground = node().elevation();
        airborne = true;
        arc.restart();
    }

    /** Whether it is in the air. */
    public boolean isAirborne() {
        return airborne;
    }

    @Override
    protected void onControl(Actions actions) {
        if (action != null && actions.pressed(action)) jump();
    }

    @Override
    protected void onUpdate(double dt) {
        if (!airborne) return;
        arc.update(dt);
        node().setElevation(ground + arc.value());
        if (arc.isDone()) {
            airborne = false;
            landed.emit();
        }
    }

    @Override
    protected void onDetach() {
        if (airborne) node().setElevation(ground);
        airborne = false;
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(airborne);
        hash.add(arc.progress());
    }
}
