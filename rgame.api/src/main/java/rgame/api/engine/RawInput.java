package rgame.api.engine;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.api.input.Pointer;

/**
 * The devices as one tick sees them. Nothing in it changes during the tick. Every physical press is {@link #wasPressed}
 * in exactly one tick, and is {@link #isDown} in that tick at least. A device reads as at rest for controls that it
 * does not have, and while it is unplugged.
 */
public interface RawInput {
    /** A keyboard that nobody touches and no pads, at 60 ticks a second. */
    RawInput IDLE = new IdleInput();

    /** The real length of a tick in seconds, which holds and taps are measured in. */
    double tickSeconds();

    /** Whether the device is plugged in. The keyboard always is. */
    boolean isConnected(Device device);

    /** Whether the control is down. */
    boolean isDown(Device device, Control control);

    /** Whether the control went down for this tick. It may have been down in the last, and come up in between. */
    boolean wasPressed(Device device, Control control);

    /** The first of the device's controls that {@link #wasPressed}, or null. */
    @Nullable
    Control firstPressed(Device device);

    /** An axis as the hardware reports it, with no dead zone: -1 to 1 for a stick, 0 to 1 for a trigger. */
    double axis(Device device, PadAxis axis);

    /** The mouse, in logical coordinates. */
    Pointer pointer();

    /** The characters typed since the last tick. */
    String typedText();

    /** Whether the window has the keyboard's focus. */
    boolean isFocused();

    /** Runs a pad's heavy and light motors, each from 0 to 1. It does nothing on a device that has none. */
    void rumble(Device device, double heavy, double light, double seconds);
}
