package rgame.scene;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.scene.check.Amounts;
import rgame.scene.input.InputMap;
import rgame.scene.input.Rebindings;
import rgame.scene.input.SeatBindings;
import rgame.scene.mapping.ActionMapper;

/** One seat: a device, its bindings and a camera. The seat lasts for the whole game, whoever sits in it. */
public final class Player extends InputOwner {
    final ActionMapper mapper;

    /** The pad that was unplugged from this seat, and has it back if it returns. */
    @Nullable
    Device lostPad;

    /** Whether the device has been plugged in since it was seated. One that never was cannot be lost. */
    boolean deviceSeen;

    private final Players players;
    private final int index;
    private final SeatBindings bindings;
    private Camera camera = new Camera();
    private int suspensions;

    Player(Players players, int index, InputMap map, @Nullable Device device) {
        this.players = players;
        this.index = index;
        this.bindings = new SeatBindings(map);
        this.mapper = new ActionMapper(bindings.result(), device);
    }

    /** The seat's number, from 0. */
    public int index() {
        return index;
    }

    /** Whether someone sits here. An empty seat has no view, and its actions are at rest. */
    public boolean isActive() {
        return mapper.device() != null;
    }

    /** The device in this player's hands; null for an empty seat. */
    public @Nullable Device device() {
        return mapper.device();
    }

    /** Whether this player's pad was unplugged, and has not come back or been replaced. */
    public boolean isWaitingForPad() {
        return lostPad != null;
    }

    /** The bindings in force: the game's map for this seat, with the player's changes. */
    public InputMap inputMap() {
        return mapper.map();
    }

    /** The game's map for this seat, without the player's changes. */
    public InputMap defaultInputMap() {
        return bindings.defaults();
    }

    /** Gives this seat another of the game's maps, from the next tick. What the player has rebound is kept. */
    public void setInputMap(InputMap map) {
        bindings.setDefaults(map);
        applyBindings();
    }

    /**
     * Takes the controls in a map as the player's own choice, from the next tick: {@code
     * player.rebind(player.inputMap().button(FIRE, KeyCode.F, PadButton.A))}. Holds, taps and chords stay the game's. A
     * change holds in every map that gives the action the controls that it replaced.
     *
     * @throws IllegalArgumentException if the map has an action that the seat's does not
     */
    public void rebind(InputMap wanted) {
        bindings.rebind(wanted);
        applyBindings();
    }

    /** All that this player has rebound, in any of the game's maps. */
    public Rebindings rebindings() {
        return bindings.rebindings();
    }

    /** Replaces all that this player has rebound, from the next tick. */
    public void setRebindings(Rebindings rebindings) {
        bindings.setRebindings(rebindings);
        applyBindings();
    }

    void shareKeyboard(InputMap own, List<InputMap> all) {
        bindings.share(own, all);
        applyBindings();
    }

    private void applyBindings() {
        mapper.setMap(bindings.result());
    }

    /** Sets how far this player's sticks must move before they count. It starts at 0.15. */
    public void setDeadZone(double deadZone) {
        mapper.setDeadZone(deadZone);
    }

    /** The control to show for an action, on the device in hand; null if it has none or the seat is empty. */
    public @Nullable Control prompt(ButtonAction action) {
        Device device = device();
        return device == null ? null : inputMap().prompt(action, device);
    }

    /** What this player's view looks through. */
    public Camera camera() {
        return camera;
    }

    /** Looks through another camera. Players with the same one share a view, and keep their own layers over it. */
    public void setCamera(Camera camera) {
        this.camera = Objects.requireNonNull(camera, "A player needs a camera");
    }

    /** The x in the world under the mouse, as this player's view shows it; NaN for an empty seat. */
    public double pointerWorldX() {
        View view = players.viewFor(this);
        return view == null
                ? Double.NaN
                : view.toContentX(players.input().pointer().x());
    }

    /** The y in the world under the mouse, as this player's view shows it; NaN for an empty seat. */
    public double pointerWorldY() {
        View view = players.viewFor(this);
        return view == null
                ? Double.NaN
                : view.toContentY(players.input().pointer().y());
    }

    /** Shakes this player's pad with a strength from 0 to 1. A keyboard ignores it. */
    public void rumble(double strength, double seconds) {
        rumble(strength, strength, seconds);
    }

    /** Runs the pad's heavy and light motors, each from 0 to 1, in place of any earlier rumble. */
    public void rumble(double heavy, double light, double seconds) {
        Amounts.within(this, "rumble", heavy, 0, 1);
        Amounts.within(this, "rumble", light, 0, 1);
        Amounts.notNegative(this, "rumble time", seconds);
        Device device = device();
        if (device != null && device.isPad()) players.input().rumble(device, heavy, light, seconds);
    }

    /** From the next tick, this player's actions are at rest. Suspensions count, so several reasons can overlap. */
    public void suspendInput() {
        suspensions++;
    }

    /** Undoes one {@link #suspendInput}. */
    public void resumeInput() {
        if (suspensions == 0) throw new IllegalStateException(this + ": resumeInput() has no suspendInput() to match");
        suspensions--;
    }

    /** Whether a {@link #suspendInput} is waiting for its {@link #resumeInput}. */
    public boolean isInputSuspended() {
        return suspensions > 0;
    }

    /**
     * Keeps a shared keyboard from the other seats during the next tick, so that typing a name neither moves them nor
     * joins them. Call it in every tick for as long as that should last, as a text field does.
     */
    public void claimKeyboard() {
        if (device() == Device.KEYBOARD && !isInputSuspended()) players.claimKeyboard(this);
    }

    @Override
    Actions actionsSince(int tick) {
        return mapper.actionsSince(tick);
    }

    @Override
    public String toString() {
        return "seat " + index;
    }
}
