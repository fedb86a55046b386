package rgame.scene.mapping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.RawInput;
import rgame.api.input.Action;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.scene.input.InputMap;

/**
 * Reads one device through one {@link InputMap}, once a tick. Each player has one. A control that is already down when
 * the device or the map changes, or a suspension ends, is held but was never pressed.
 */
public final class ActionMapper {
    /** How far a stick must move before it counts, unless {@link #setDeadZone} says otherwise. */
    private static final double DEFAULT_DEAD_ZONE = 0.15;

    final ActionStates states = new ActionStates();
    private final List<ButtonTracker> buttons = new ArrayList<>();
    private final List<AxisTracker> axes = new ArrayList<>();
    private final boolean[] takenByChord = new boolean[Control.all().size()];
    private InputMap map;
    private InputMap polledMap;
    private @Nullable Device device;
    private double deadZone = DEFAULT_DEAD_ZONE;
    private boolean suspended;

    /** A mapper for a device, or for none. */
    public ActionMapper(InputMap map, @Nullable Device device) {
        this.map = map;
        this.polledMap = map;
        this.device = device;
        states.device = device;
        compile();
    }

    /** The bindings. */
    public InputMap map() {
        return map;
    }

    /** Reads other bindings from the next poll. */
    public void setMap(InputMap map) {
        this.map = map;
    }

    /** The device that is read, or null. */
    public @Nullable Device device() {
        return device;
    }

    /** Reads another device, or none, from the next poll. */
    public void setDevice(@Nullable Device device) {
        if (this.device == device) return;
        this.device = device;
        for (int i = 0; i < buttons.size(); i++) buttons.get(i).interrupt();
    }

    /** Sets how far a stick must move before it counts: at least 0, and below 1. */
    public void setDeadZone(double deadZone) {
        if (!(deadZone >= 0 && deadZone < 1)) {
            throw new IllegalArgumentException("A dead zone is at least 0 and below 1, not " + deadZone);
        }
        this.deadZone = deadZone;
    }

    /** While suspended, every action reads as at rest. */
    public void setSuspended(boolean suspended) {
        this.suspended = suspended;
    }

    /** Reads the device for a tick. Ticks count from 1. */
    public void poll(RawInput input, int tick) {
        if (polledMap != map) compile();
        Device read = suspended ? null : device;
        states.input = input;
        states.tick = tick;
        states.device = device;
        states.readsDevice = read != null;
        states.readsKeyboard = read == Device.KEYBOARD;
        states.pressedControl = read == null ? null : input.firstPressed(read);
        if (read == null) {
            for (int i = 0; i < buttons.size(); i++) buttons.get(i).rest();
            for (int i = 0; i < axes.size(); i++) axes.get(i).rest();
            return;
        }
        Arrays.fill(takenByChord, false);
        for (int i = 0; i < buttons.size(); i++) buttons.get(i).claim(input, read, takenByChord);
        for (int i = 0; i < buttons.size(); i++) buttons.get(i).poll(input, read, takenByChord, tick);
        for (int i = 0; i < axes.size(); i++) axes.get(i).poll(input, read, takenByChord, deadZone);
    }

    /**
     * The actions as of the last poll, with the edges only of presses that began after a tick; 0 lets all through. Every
     * call returns the same object.
     */
    public Actions actionsSince(int tick) {
        states.since = tick;
        return states;
    }

    /** The map that the states belong to, which lags {@link #map} until the next poll. */
    InputMap polledMap() {
        return polledMap;
    }

    private void compile() {
        polledMap = map;
        List<Action> actions = map.actions();
        states.declare(map);
        buttons.clear();
        axes.clear();
        for (Action action : actions) {
            if (action instanceof ButtonAction button) {
                buttons.add(new ButtonTracker(map.binding(button), states.button(button)));
            } else if (action instanceof AxisAction axis) {
                axes.add(new AxisTracker(map.binding(axis), states.axisState(axis)));
            }
        }
    }
}
