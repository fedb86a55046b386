package rgame.api.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something physical that is either down or up: a key, a mouse button, a pad button, or half of an axis. A game names
 * controls in its input map, and reads {@link Actions} everywhere else.
 */
public sealed interface Control permits KeyCode, MouseButton, PadButton, AxisHalf {
    /** The name in replays and saved bindings, such as {@code KEY_SPACE} or {@code PAD_A}. */
    String id();

    /** A short English name to show a player. For a key, {@code Window.label} follows the keyboard's layout. */
    String label();

    /** Whether pads have this control. Otherwise the keyboard device has it, which includes the mouse. */
    boolean isOnPad();

    /** The position in {@link #all}, for indexing arrays. It may change between releases: store {@link #id}. */
    int index();

    /** Every control, in the order of {@link #index}. */
    static List<Control> all() {
        return ControlTable.ALL;
    }

    /** The control with this {@link #id}, or null. */
    static @Nullable Control byId(String id) {
        return ControlTable.BY_ID.get(id);
    }
}
