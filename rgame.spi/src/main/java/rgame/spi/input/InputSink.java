package rgame.spi.input;

import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;

/**
 * Where input events go, in the order in which they happen. Providers, replays and tests all feed the same sink, from
 * the game's thread. An event that changes nothing, such as releasing a key that is up, is harmless.
 */
public interface InputSink {
    /** A key, mouse button or pad button went down or came up. Halves of axes follow from {@link #axis}. */
    void button(Device device, Control control, boolean down);

    /** A pad's axis moved: -1 to 1 for a stick, 0 to 1 for a trigger, with no dead zone. */
    void axis(Device device, PadAxis axis, double value);

    /** A pad was plugged in or out. Unplugging puts all of its controls at rest. */
    void connection(Device device, boolean connected);

    /** The mouse is at this point of the logical screen. */
    void pointer(double x, double y);

    /** The mouse left the window. */
    void pointerLeft();

    /** The wheel turned, in notches; away from the player is positive {@code y}. */
    void wheel(double x, double y);

    /** A character was typed. */
    void text(int codePoint);

    /** The window gained or lost the keyboard's focus. Losing it releases every key and mouse button. */
    void focus(boolean focused);
}
