package rgame.core.input;

import org.jspecify.annotations.Nullable;
import rgame.api.engine.RawInput;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.MouseButton;
import rgame.api.input.PadAxis;
import rgame.api.input.Pointer;
import rgame.spi.gamepad.Rumbler;
import rgame.spi.input.InputSink;

/**
 * Turns events, which come at any time, into input that stands still for a tick. Feed it as an {@link InputSink}, call
 * {@link #advance} once before each tick, and read it as {@link RawInput}. Events of an unplugged pad are dropped.
 */
public final class InputLatch implements InputSink, RawInput {
    private final double tickSeconds;
    private final Rumbler rumbler;
    private final LatchedDevice[] devices = new LatchedDevice[Device.all().size()];
    private final LatchedPointer pointer = new LatchedPointer();
    private final StringBuilder waitingText = new StringBuilder();
    private String typedText = "";
    private boolean latestFocused = true;
    private boolean focused = true;

    /** A latch for ticks of this real length, which passes rumble on. */
    public InputLatch(double tickSeconds, Rumbler rumbler) {
        this.tickSeconds = tickSeconds;
        this.rumbler = rumbler;
        for (Device device : Device.all()) devices[device.slot() + 1] = new LatchedDevice(!device.isPad());
    }

    /** Starts the next tick, which takes the events that are waiting. */
    public void advance() {
        boolean dragging = isDown(Device.KEYBOARD, MouseButton.LEFT)
                || isDown(Device.KEYBOARD, MouseButton.RIGHT)
                || isDown(Device.KEYBOARD, MouseButton.MIDDLE);
        pointer.advance(dragging);
        for (LatchedDevice device : devices) device.advance();
        typedText = waitingText.isEmpty() ? "" : waitingText.toString();
        waitingText.setLength(0);
        focused = latestFocused;
    }

    private LatchedDevice state(Device device) {
        return devices[device.slot() + 1];
    }

    @Override
    public void button(Device device, Control control, boolean down) {
        if (!device.has(control)) throw new IllegalArgumentException(device.id() + " has no " + control.id());
        if (down && control instanceof MouseButton) pointer.pin();
        state(device).setButton(control, down);
    }

    @Override
    public void axis(Device device, PadAxis axis, double value) {
        if (!device.isPad()) throw new IllegalArgumentException(device.id() + " has no " + axis.id());
        state(device).setAxis(axis, value);
    }

    @Override
    public void connection(Device device, boolean connected) {
        if (!device.isPad()) throw new IllegalArgumentException("Only pads are plugged in and out, not the keyboard");
        state(device).setConnected(connected);
    }

    @Override
    public void pointer(double x, double y) {
        pointer.moveTo(x, y);
    }

    @Override
    public void pointerLeft() {
        pointer.leave();
    }

    @Override
    public void wheel(double x, double y) {
        pointer.scroll(x, y);
    }

    @Override
    public void text(int codePoint) {
        waitingText.appendCodePoint(codePoint);
    }

    @Override
    public void focus(boolean isFocused) {
        latestFocused = isFocused;
        if (!isFocused) state(Device.KEYBOARD).buttons.releaseAll();
    }

    @Override
    public double tickSeconds() {
        return tickSeconds;
    }

    @Override
    public boolean isConnected(Device device) {
        return state(device).isConnected();
    }

    @Override
    public boolean isDown(Device device, Control control) {
        return isConnected(device) && state(device).buttons.isOn(control.index());
    }

    @Override
    public boolean wasPressed(Device device, Control control) {
        return isConnected(device) && state(device).buttons.wasPressed(control.index());
    }

    @Override
    public @Nullable Control firstPressed(Device device) {
        int index = state(device).buttons.firstPressed();
        return index < 0 || !isConnected(device) ? null : Control.all().get(index);
    }

    @Override
    public double axis(Device device, PadAxis axis) {
        return state(device).axis(axis);
    }

    @Override
    public Pointer pointer() {
        return pointer;
    }

    @Override
    public String typedText() {
        return typedText;
    }

    @Override
    public boolean isFocused() {
        return focused;
    }

    @Override
    public void rumble(Device device, double heavy, double light, double seconds) {
        if (device.isPad()) rumbler.rumble(device, heavy, light, seconds);
    }
}
