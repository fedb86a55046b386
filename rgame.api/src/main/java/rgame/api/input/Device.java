package rgame.api.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player holds. A pad keeps its slot while it is plugged in, whatever happens to the others. */
public enum Device {
    /** The keyboard, together with the mouse. */
    KEYBOARD("keyboard"),
    /** The pad in the first slot. */
    PAD0("pad0"),
    /** The pad in the second slot. */
    PAD1("pad1"),
    /** The pad in the third slot. */
    PAD2("pad2"),
    /** The pad in the fourth slot. */
    PAD3("pad3");

    /** How many pads can be plugged in together. */
    public static final int MAX_PADS = 4;

    private static final List<Device> ALL = List.of(values());

    private final String id;

    Device(String id) {
        this.id = id;
    }

    /** Every device, the keyboard first. Unlike {@code values()}, it allocates nothing. */
    public static List<Device> all() {
        return ALL;
    }

    /** The pad in a slot, from 0 to 3. */
    public static Device pad(int slot) {
        if (slot < 0 || slot >= MAX_PADS) {
            throw new IllegalArgumentException(
                    "There is no pad slot " + slot + ": slots go from 0 to " + (MAX_PADS - 1));
        }
        return ALL.get(slot + 1);
    }

    /** The device with this {@link #id}, or null. */
    public static @Nullable Device byId(String id) {
        for (Device device : ALL) {
            if (device.id.equals(id)) return device;
        }
        return null;
    }

    /** The name in replays: {@code keyboard}, or {@code pad0} to {@code pad3}. */
    public String id() {
        return id;
    }

    /** Whether this is a pad. */
    public boolean isPad() {
        return this != KEYBOARD;
    }

    /** A pad's slot, from 0 to 3; -1 for the keyboard. */
    public int slot() {
        return ordinal() - 1;
    }

    /** Whether this kind of device has the control. A device answers only for its own. */
    public boolean has(Control control) {
        return control.isOnPad() == isPad();
    }
}
