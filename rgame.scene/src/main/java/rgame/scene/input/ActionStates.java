package rgame.scene.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.RawInput;
import rgame.api.input.Action;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.Pointer;

/** The state of every action of one input owner, and the view of it that nodes read. */
final class ActionStates implements Actions {
    private final Map<String, ButtonState> buttons = new HashMap<>();
    private final Map<String, AxisState> axes = new HashMap<>();
    private final List<Action> declared = new ArrayList<>();

    RawInput input = RawInput.IDLE;

    @Nullable
    Device device;

    @Nullable
    Control pressedControl;

    boolean readsKeyboard;
    boolean readsDevice;
    int tick;
    int since;

    /** Declares exactly these actions. Those that were declared before keep their state. */
    void declare(List<Action> actions) {
        var oldButtons = new HashMap<>(buttons);
        buttons.clear();
        axes.clear();
        declared.clear();
        declared.addAll(actions);
        for (Action action : actions) {
            if (action instanceof ButtonAction) {
                buttons.put(action.name(), oldButtons.getOrDefault(action.name(), new ButtonState()));
            } else {
                axes.put(action.name(), new AxisState());
            }
        }
    }

    @Nullable
    ButtonState findButton(Action action) {
        return buttons.get(action.name());
    }

    @Nullable
    AxisState findAxis(Action action) {
        return axes.get(action.name());
    }

    ButtonState button(ButtonAction action) {
        ButtonState state = findButton(action);
        if (state == null) throw InputMap.undeclared(action, declared);
        return state;
    }

    AxisState axisState(AxisAction action) {
        AxisState state = findAxis(action);
        if (state == null) throw InputMap.undeclared(action, declared);
        return state;
    }

    @Override
    public boolean held(ButtonAction action) {
        return button(action).down;
    }

    @Override
    public boolean pressed(ButtonAction action) {
        return button(action).pressBegan > since;
    }

    @Override
    public boolean released(ButtonAction action) {
        return button(action).releaseBegan > since;
    }

    @Override
    public double heldFor(ButtonAction action) {
        return button(action).heldFor;
    }

    @Override
    public double axis(AxisAction action) {
        return axisState(action).value;
    }

    @Override
    public @Nullable Device device() {
        return device;
    }

    @Override
    public Pointer pointer() {
        return readsKeyboard ? input.pointer() : Pointer.ABSENT;
    }

    @Override
    public String typedText() {
        return readsKeyboard && tick > since ? input.typedText() : "";
    }

    @Override
    public @Nullable Control pressedControl() {
        return tick > since ? pressedControl : null;
    }

    @Override
    public boolean isDown(Control control) {
        if (!control.isOnPad()) return readsKeyboard && input.isDown(Device.KEYBOARD, control);
        return readsDevice && device != null && input.isDown(device, control);
    }
}
