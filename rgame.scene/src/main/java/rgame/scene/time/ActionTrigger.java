package rgame.scene.time;

import java.util.ArrayList;
import java.util.List;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/**
 * Fires while an action is held, no more often than its cooldown allows: a gun's trigger.
 *
 * {@snippet :
 * addComponent(new ActionTrigger(StandardActions.FIRE, 0.2)).triggered().connect(action -> shoot());
 * }
 */
public final class ActionTrigger extends Component {
    private final Emitter<ButtonAction> triggered = new Emitter<>(this);
    private final List<Cooldown> cooldowns = new ArrayList<>();

    /** A trigger for one action, with a cooldown in seconds. */
    public ActionTrigger(ButtonAction action, double cooldown) {
        with(action, cooldown);
    }

    /** Adds an action with a cooldown of its own, or changes the cooldown of one it has. Returns this trigger. */
    public ActionTrigger with(ButtonAction action, double cooldown) {
        Amounts.notNegative(this, "cooldown", cooldown);
        if (indexOf(action) < 0) cooldowns.add(new Cooldown(action));
        cooldowns.get(indexOf(action)).seconds = cooldown;
        return this;
    }

    /** Emitted with the action, in the control phase. */
    public Signal<ButtonAction> triggered() {
        return triggered.signal();
    }

    /** The seconds until an action can fire again. */
    public double remaining(ButtonAction action) {
        int index = indexOf(action);
        if (index < 0)
            throw new IllegalArgumentException(this + " has no action \"" + action + "\". Add it by with(...).");
        return cooldowns.get(index).left;
    }

    @Override
    protected void onAttach() {
        for (int i = 0; i < cooldowns.size(); i++) cooldowns.get(i).left = 0;
    }

    @Override
    protected void onControl(Actions actions) {
        for (int i = 0; i < cooldowns.size() && isAttached(); i++) {
            Cooldown cooldown = cooldowns.get(i);
            if (actions.held(cooldown.action) && cooldown.left <= Seconds.SLACK) {
                cooldown.left = cooldown.seconds;
                triggered.emit(cooldown.action);
            }
        }
    }

    @Override
    protected void onUpdate(double dt) {
        for (int i = 0; i < cooldowns.size(); i++) {
            Cooldown cooldown = cooldowns.get(i);
            cooldown.left = Math.max(0, cooldown.left - dt);
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        for (int i = 0; i < cooldowns.size(); i++) hash.add(cooldowns.get(i).left);
    }

    private int indexOf(ButtonAction action) {
        for (int i = 0; i < cooldowns.size(); i++) {
            if (cooldowns.get(i).action.equals(action)) return i;
        }
        return -1;
    }

    private static final class Cooldown {
        final ButtonAction action;
        double seconds;
        double left;

        Cooldown(ButtonAction action) {
            this.action = action;
        }
    }
}
