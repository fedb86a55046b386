package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.RawInput;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.UiActions;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.input.InputMap;

/**
 * The root system that holds who is playing. A device is seated when someone presses confirm on it, not when it is
 * plugged in, and that press does nothing else.
 *
 * {@snippet :
 * Players players = system(Players.class);
 * players.active().forEach(this::spawn);
 * players.joined().connect(this::spawn);
 * }
 */
public final class Players extends Component {
    final Picking picking = new Picking();

    private final Emitter<Player> joined = new Emitter<>(this);
    private final Emitter<Player> left = new Emitter<>(this);
    private final Emitter<Player> padLost = new Emitter<>(this);
    private final Emitter<Player> padRegained = new Emitter<>(this);
    private final Emitter<Player> deviceChanged = new Emitter<>(this);
    private final List<Player> seats;
    private final Everyone everyone;
    private final Nobody nobody = new Nobody();
    private List<Player> active = List.of();
    private RawInput input = RawInput.IDLE;
    private JoinPolicy policy;
    private boolean acceptingJoins = true;
    private int keyboardSeats;
    private @Nullable Player typist;

    /** One seat, on the keyboard, with the standard bindings. */
    public Players() {
        this(1, InputMap.STANDARD, Device.KEYBOARD);
    }

    /** A number of seats that start with the same bindings. The first is on a device, if given, and the rest empty. */
    public Players(int count, InputMap map, @Nullable Device firstDevice) {
        if (count < 1 || count > FrameRenderer.MAX_VIEWS) {
            throw new IllegalArgumentException("A game has 1 to " + FrameRenderer.MAX_VIEWS + " seats, not " + count);
        }
        List<Player> made = new ArrayList<>();
        for (int i = 0; i < count; i++) made.add(new Player(this, i, map, i == 0 ? firstDevice : null));
        seats = List.copyOf(made);
        everyone = new Everyone(seats);
        policy = count > 1 ? JoinPolicy.JOIN : JoinPolicy.TAKEOVER;
        listActive();
    }

    /** The first seat, which owns every node that names no other. */
    public Player primary() {
        return seats.getFirst();
    }

    /** A seat by its number, from 0. */
    public Player get(int index) {
        if (index < 0 || index >= seats.size()) {
            throw new IndexOutOfBoundsException("There is no seat " + index + ": the game has " + seats.size()
                    + ", numbered from 0. Ask for more with Game.players(count).");
        }
        return seats.get(index);
    }

    /** Every seat, empty or not. */
    public List<Player> all() {
        return seats;
    }

    /** The seats that are taken now, in order. The list does not change afterwards. */
    public List<Player> active() {
        return active;
    }

    /** An owner that reads all the players at once, for a pause menu or a title screen. It has no view. */
    public InputOwner everyone() {
        return everyone;
    }

    /** An owner who never does anything, for a subtree that should go on updating and read no input. */
    public InputOwner nobody() {
        return nobody;
    }

    /** Fires when an empty seat is taken. It does not fire for a seat that starts taken. */
    public Signal<Player> joined() {
        return joined.signal();
    }

    /** Fires when a player gives up their seat through {@link #leave}. */
    public Signal<Player> left() {
        return left.signal();
    }

    /** Fires when a player's pad is unplugged. The seat is now empty or, under takeover, back on the keyboard. */
    public Signal<Player> padLost() {
        return padLost.signal();
    }

    /** Fires, in place of {@link #joined}, when a seat that lost its pad has that or another device again. */
    public Signal<Player> padRegained() {
        return padRegained.signal();
    }

    /** Fires whenever a seat's device changes, for any reason, before the other signals. */
    public Signal<Player> deviceChanged() {
        return deviceChanged.signal();
    }

    /** What a press of confirm does on a device that nobody holds. */
    public JoinPolicy joinPolicy() {
        return policy;
    }

    /** Sets what a press of confirm does on a device that nobody holds. */
    public void setJoinPolicy(JoinPolicy policy) {
        this.policy = policy;
    }

    /** Whether the join policy is in force. */
    public boolean isAcceptingJoins() {
        return acceptingJoins;
    }

    /** Refuses joins and takeovers for a while. A pad that comes back still regains its seat. */
    public void setAcceptingJoins(boolean accepting) {
        acceptingJoins = accepting;
    }

    /**
     * Gives the first seats one map each, and lets each join on the keyboard with its own confirm key although the
     * keyboard is held. {@code SharedKeyboard} has two ready maps. What the players have rebound is kept.
     */
    public void shareKeyboard(InputMap... maps) {
        for (int i = maps.length - 1; i >= 0; i--) get(i).shareKeyboard(maps[i], List.of(maps));
        keyboardSeats = maps.length;
    }

    /** Puts a device in the next free seat and returns that, or null if there is none. */
    public @Nullable Player seat(Device device) {
        Player free = nextFree();
        if (free != null) seat(free, device);
        return free;
    }

    /** Puts a device in a seat, whatever the policy. Any number of seats may hold the keyboard, and one a pad. */
    public void seat(Player player, Device device) {
        if (player.device() == device) return;
        if (device.isPad() && isHeld(device)) {
            throw new IllegalStateException(device.id() + " already has a seat. Make that player leave first.");
        }
        boolean wasEmpty = !player.isActive();
        boolean regains = player.lostPad != null && (wasEmpty || device.isPad());
        if (regains) player.lostPad = null;
        setDevice(player, device);
        if (regains) padRegained.emit(player);
        else if (wasEmpty) joined.emit(player);
    }

    /** Empties a seat, and stops it waiting for a lost pad. Its device is free to join again. */
    public void leave(Player player) {
        if (!player.isActive() && !player.isWaitingForPad()) return;
        player.lostPad = null;
        if (player.isActive()) setDevice(player, null);
        left.emit(player);
    }

    /** Whether a device is plugged in, seated or not. */
    public boolean isConnected(Device device) {
        return input.isConnected(device);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(policy.name());
        hash.add(acceptingJoins);
        for (int i = 0; i < seats.size(); i++) {
            Player player = seats.get(i);
            Device device = player.device();
            hash.add(device == null ? "" : device.id());
            hash.add(player.isWaitingForPad());
            hash.add(player.isInputSuspended());
        }
    }

    void claimKeyboard(Player player) {
        if (typist == null) typist = player;
    }

    RawInput input() {
        return input;
    }

    @Nullable
    View viewFor(Player player) {
        return node().liveTree().viewports().viewFor(player);
    }

    /** Seats change after the mappers have read this tick, which is why the press that takes a seat acts nowhere. */
    void poll(RawInput now, int tick) {
        if (input != now) input = now;
        for (int i = 0; i < seats.size(); i++) {
            Player player = seats.get(i);
            boolean shutOut = typist != null && typist != player && player.device() == Device.KEYBOARD;
            player.mapper.setSuspended(player.isInputSuspended() || shutOut);
            player.mapper.poll(input, tick);
        }
        everyone.poll(input, tick);
        picking.pick(node().liveTree(), input.pointer());
        for (int i = 0; i < seats.size(); i++) followPad(seats.get(i));
        for (int i = 0; i < Device.all().size(); i++) {
            Device device = Device.all().get(i);
            boolean claimed = typist != null && device == Device.KEYBOARD;
            if (acceptingJoins && !claimed && input.firstPressed(device) != null) offerSeat(device);
        }
        typist = null;
    }

    private void followPad(Player player) {
        Device device = player.device();
        if (device != null && input.isConnected(device)) {
            player.deviceSeen = true;
        } else if (device != null && player.deviceSeen) {
            player.lostPad = device;
            boolean fallsBack = policy == JoinPolicy.TAKEOVER && !isHeld(Device.KEYBOARD);
            setDevice(player, fallsBack ? Device.KEYBOARD : null);
            padLost.emit(player);
        }
        Device lost = player.lostPad;
        if (lost != null && input.isConnected(lost) && !isHeld(lost)) seat(player, lost);
    }

    private void offerSeat(Device device) {
        if (policy == JoinPolicy.TAKEOVER) {
            boolean used = pressed(primary(), UiActions.CONFIRM, device) || pressed(primary(), UiActions.CLICK, device);
            if (used && !isHeld(device)) seat(primary(), device);
        } else if (policy == JoinPolicy.JOIN && device == Device.KEYBOARD && keyboardSeats > 0) {
            for (int i = 0; i < keyboardSeats; i++) {
                if (!get(i).isActive() && pressed(get(i), UiActions.CONFIRM, device)) seat(get(i), device);
            }
        } else if (policy == JoinPolicy.JOIN && !isHeld(device)) {
            Player free = nextFree();
            if (free != null && pressed(free, UiActions.CONFIRM, device)) seat(free, device);
        }
    }

    private boolean pressed(Player receiver, ButtonAction action, Device device) {
        List<Control> controls = receiver.inputMap().binding(action).controls();
        for (int i = 0; i < controls.size(); i++) {
            if (input.wasPressed(device, controls.get(i))) return true;
        }
        return false;
    }

    private void setDevice(Player player, @Nullable Device device) {
        player.mapper.setDevice(device);
        player.deviceSeen = device != null && input.isConnected(device);
        listActive();
        deviceChanged.emit(player);
    }

    private void listActive() {
        List<Player> taken = new ArrayList<>();
        for (Player player : seats) {
            if (player.isActive()) taken.add(player);
        }
        active = List.copyOf(taken);
    }

    private boolean isHeld(Device device) {
        for (int i = 0; i < seats.size(); i++) {
            if (seats.get(i).device() == device) return true;
        }
        return false;
    }

    private @Nullable Player nextFree() {
        for (int i = 0; i < seats.size(); i++) {
            if (!seats.get(i).isActive()) return seats.get(i);
        }
        return null;
    }
}
