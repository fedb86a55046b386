package rgame.scene.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Action;
import rgame.api.input.AxisAction;
import rgame.api.input.AxisHalf;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.input.MouseButton;
import rgame.api.input.PadAxis;
import rgame.api.input.PadButton;
import rgame.api.input.StandardActions;
import rgame.api.input.UiActions;
import rgame.scene.input.ButtonBinding.Gesture;

/**
 * Which controls do which action, on every device. A map is immutable: each method returns a copy in which one action
 * is added or replaced. All maps grow from {@link #UI}, so menus work for every player.
 *
 * {@snippet :
 * InputMap.STANDARD
 *         .button(DASH, KeyCode.LEFT_SHIFT, AxisHalf.RIGHT_TRIGGER)
 *         .hold(SKIP, 0.6, KeyCode.ESCAPE, PadButton.B)
 * }
 */
public final class InputMap {
    /** The {@link UiActions} alone. */
    public static final InputMap UI = new InputMap(new LinkedHashMap<>(), null)
            .button(UiActions.UP, KeyCode.UP, PadButton.DPAD_UP, AxisHalf.LEFT_STICK_UP)
            .button(UiActions.DOWN, KeyCode.DOWN, PadButton.DPAD_DOWN, AxisHalf.LEFT_STICK_DOWN)
            .button(UiActions.LEFT, KeyCode.LEFT, PadButton.DPAD_LEFT, AxisHalf.LEFT_STICK_LEFT)
            .button(UiActions.RIGHT, KeyCode.RIGHT, PadButton.DPAD_RIGHT, AxisHalf.LEFT_STICK_RIGHT)
            .button(UiActions.CONFIRM, KeyCode.RETURN, KeyCode.SPACE, PadButton.A)
            .button(UiActions.CANCEL, KeyCode.ESCAPE, PadButton.B)
            .button(UiActions.PREVIOUS_TAB, KeyCode.Q, PadButton.LEFT_SHOULDER)
            .button(UiActions.NEXT_TAB, KeyCode.E, PadButton.RIGHT_SHOULDER)
            .button(UiActions.CLICK, MouseButton.LEFT)
            .axis(UiActions.RADIAL_X, across(KeyCode.LEFT, KeyCode.RIGHT))
            .axis(UiActions.RADIAL_Y, along(KeyCode.UP, KeyCode.DOWN));

    /** The {@link UiActions} and the {@link StandardActions}: what a game gets unless it gives a map. */
    public static final InputMap STANDARD = UI.axis(
                    StandardActions.MOVE_X, across(KeyCode.LEFT, KeyCode.RIGHT).or(KeyCode.A, KeyCode.D))
            .axis(StandardActions.MOVE_Y, along(KeyCode.UP, KeyCode.DOWN).or(KeyCode.W, KeyCode.S))
            .button(StandardActions.FIRE, KeyCode.SPACE, PadButton.A)
            .button(StandardActions.JUMP, KeyCode.SPACE, PadButton.A)
            .button(StandardActions.INTERACT, KeyCode.E, PadButton.X)
            .button(StandardActions.GRAB, KeyCode.LEFT_SHIFT, PadButton.Y);

    private final Map<Action, Binding> bindings;

    /** For a map with a player's changes, the same without them: a game may build on the one and hand it back. */
    private final @Nullable InputMap gamesOwn;

    private InputMap(Map<Action, Binding> bindings, @Nullable InputMap gamesOwn) {
        this.bindings = bindings;
        this.gamesOwn = gamesOwn;
    }

    static AxisBinding across(KeyCode left, KeyCode right) {
        return AxisBinding.of(left, right)
                .or(PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT)
                .or(PadAxis.LEFT_X);
    }

    static AxisBinding along(KeyCode up, KeyCode down) {
        return AxisBinding.of(up, down)
                .or(PadButton.DPAD_UP, PadButton.DPAD_DOWN)
                .or(PadAxis.LEFT_Y);
    }

    /** A copy in which the action is down while any of the controls is. */
    public InputMap button(ButtonAction action, Control... controls) {
        return gesture(action, Gesture.PRESS, 0, controls);
    }

    /** A copy in which the action is down from {@code seconds} after the press until the release. */
    public InputMap hold(ButtonAction action, double seconds, Control... controls) {
        return gesture(action, Gesture.HOLD, seconds, controls);
    }

    /** A copy in which the action is down for one tick on a release within {@code seconds} of the press. */
    public InputMap tap(ButtonAction action, double seconds, Control... controls) {
        return gesture(action, Gesture.TAP, seconds, controls);
    }

    /**
     * A copy in which the action is down while all of the controls are. The keys make one chord and the pad's controls
     * another. Other actions on a chord's controls read as up while it is down.
     */
    public InputMap chord(ButtonAction action, Control... controls) {
        return gesture(action, Gesture.CHORD, 0, controls);
    }

    /** A copy in which the action has this binding. */
    public InputMap button(ButtonAction action, ButtonBinding binding) {
        return with(action, binding);
    }

    /** A copy in which the action reads these sources. */
    public InputMap axis(AxisAction action, AxisBinding binding) {
        return with(action, binding);
    }

    /** A copy in which each action of the other map has its binding there. */
    public InputMap merge(InputMap other) {
        var merged = new LinkedHashMap<>(bindings);
        merged.putAll(other.bindings);
        boolean rebound = gamesOwn != null || other.gamesOwn != null;
        return new InputMap(merged, rebound ? withoutRebindings().merge(other.withoutRebindings()) : null);
    }

    InputMap withRebindings(Map<Action, Binding> changed) {
        var copy = new LinkedHashMap<>(bindings);
        copy.putAll(changed);
        return new InputMap(copy, withoutRebindings());
    }

    InputMap withoutRebindings() {
        return gamesOwn == null ? this : gamesOwn;
    }

    Binding bindingOf(Action action) {
        return Objects.requireNonNull(bindings.get(action));
    }

    private InputMap gesture(ButtonAction action, Gesture gesture, double seconds, Control[] controls) {
        try {
            return with(action, new ButtonBinding(gesture, seconds, List.of(controls)));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot bind '" + action + "'. " + e.getMessage(), e);
        }
    }

    private InputMap with(Action action, Binding binding) {
        var copy = new LinkedHashMap<>(bindings);
        copy.put(action, binding);
        return new InputMap(copy, gamesOwn == null ? null : gamesOwn.with(action, binding));
    }

    /** The actions, in the order in which they were first bound. */
    public List<Action> actions() {
        return List.copyOf(bindings.keySet());
    }

    /** Whether the action is bound. */
    public boolean has(Action action) {
        return bindings.containsKey(action);
    }

    /** The action's binding; an error if it has none. */
    public ButtonBinding binding(ButtonAction action) {
        if (bindings.get(action) instanceof ButtonBinding binding) return binding;
        throw undeclared(action);
    }

    /** The action's binding; an error if it has none. */
    public AxisBinding binding(AxisAction action) {
        if (bindings.get(action) instanceof AxisBinding binding) return binding;
        throw undeclared(action);
    }

    /** The control to show in a prompt such as "Press A": the action's first that the device has, or null. */
    public @Nullable Control prompt(ButtonAction action, Device device) {
        List<Control> controls = binding(action).controls();
        for (int i = 0; i < controls.size(); i++) {
            if (device.has(controls.get(i))) return controls.get(i);
        }
        return null;
    }

    private IllegalArgumentException undeclared(Action action) {
        String kind = action instanceof ButtonAction ? "button" : "axis";
        var sameKind = actions().stream().filter(action.getClass()::isInstance).toList();
        return new IllegalArgumentException("The input map has no " + kind + " action '" + action
                + "'. Bind it with InputMap.STANDARD." + kind + "(...), or use one of " + sameKind);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InputMap map && bindings.equals(map.bindings);
    }

    @Override
    public int hashCode() {
        return bindings.hashCode();
    }

    @Override
    public String toString() {
        return bindings.toString();
    }
}
