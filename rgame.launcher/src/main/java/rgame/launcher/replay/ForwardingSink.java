package rgame.launcher.replay;

import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.spi.input.InputSink;

/** Passes each event on, for subclasses that care about only some. */
public abstract class ForwardingSink implements InputSink {
    private final InputSink next;

    /** A sink in front of another. */
    protected ForwardingSink(InputSink next) {
        this.next = next;
    }

    /** Whether events get through just now. */
    protected boolean isOpen() {
        return true;
    }

    @Override
    public void button(Device device, Control control, boolean down) {
        if (isOpen()) next.button(device, control, down);
    }

    @Override
    public void axis(Device device, PadAxis axis, double value) {
        if (isOpen()) next.axis(device, axis, value);
    }

    @Override
    public void connection(Device device, boolean connected) {
        if (isOpen()) next.connection(device, connected);
    }

    @Override
    public void pointer(double x, double y) {
        if (isOpen()) next.pointer(x, y);
    }

    @Override
    public void pointerLeft() {
        if (isOpen()) next.pointerLeft();
    }

    @Override
    public void wheel(double x, double y) {
        if (isOpen()) next.wheel(x, y);
    }

    @Override
    public void text(int codePoint) {
        if (isOpen()) next.text(codePoint);
    }

    @Override
    public void focus(boolean focused) {
        if (isOpen()) next.focus(focused);
    }
}
