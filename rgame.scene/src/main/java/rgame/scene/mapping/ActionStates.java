package rgame.scene.mapping;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.RawInput;
import rgame.api.input.Action;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.Pointer;
import rgame.scene.input.InputMap;

/** The state of every action of one input owner, and the view of it that nodes read. */
final class ActionStates implements Actions {
    private final Map<String, ButtonState> buttons = new HashMap<>();
    private final Map<String, AxisState> axes = new HashMap<>();
    private InputMap map = InputMap.UI;

    RawInput input = RawInput.IDLE;

    @Nullable
    Device device;

    @Nullable
    Control pressedControl;

    boolean readsKeyboard;
    boolean readsDevice;
    int tick;
    int since;

    /** Declares exactly a map's actions. Those that were declared before keep their state. */
    void declare(InputMap declared) {
        var oldButtons = new HashMap<>(buttons);
        buttons.clear();
        axes.clear();
        map = declared;
        for (Action action : declared.actions()) {
            if (action instanceof ButtonAction) {
                buttons.put(action.name(), oldButtons.getOrDefault(action.name(), new ButtonState()));
            } else {
                axes.put(action.name(), new AxisState());
            }
        }
    }

    // Asking the map for a binding that it lacks throws the error that lists the valid actions.
    ButtonState button(ButtonAction action) {
        ButtonState state = buttons.get(action.name());
        if (state == null) map.binding(action);
        return Objects.requireNonNull(state);
    }

    AxisState axisState(AxisAction action) {
        AxisState state = axes.get(action.name());
        if (state == null) map.binding(action);
        return Objects.requireNonNull(state);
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
