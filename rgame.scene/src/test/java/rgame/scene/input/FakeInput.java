package rgame.scene.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rgame.api.engine.RawInput;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.api.input.Pointer;

/** Raw input that a test sets by hand. What it sets shows at once; {@link #endTick} clears the edges. */
public final class FakeInput implements RawInput, Pointer {
    /** Each call of {@link #rumble}. */
    public final List<String> rumbles = new ArrayList<>();

    private final boolean[] connected = {true, false, false, false, false};
    private final boolean[][] down = new boolean[5][Control.all().size()];
    private final boolean[][] pressed = new boolean[5][Control.all().size()];
    private final double[][] axes = new double[5][PadAxis.values().length];
    private boolean present;
    private boolean moved;
    private double x;
    private double y;
    private double wheel;
    private String text = "";

    public void press(Device device, Control control) {
        pressed[device.ordinal()][control.index()] = true;
        down[device.ordinal()][control.index()] = true;
    }

    public void release(Device device, Control control) {
        down[device.ordinal()][control.index()] = false;
    }

    public void tilt(Device device, PadAxis axis, double value) {
        axes[device.ordinal()][axis.ordinal()] = value;
    }

    public void plug(Device device, boolean in) {
        connected[device.ordinal()] = in;
        Arrays.fill(down[device.ordinal()], false);
        Arrays.fill(axes[device.ordinal()], 0);
    }

    public void point(double newX, double newY) {
        present = true;
        moved = true;
        x = newX;
        y = newY;
    }

    public void scroll(double notches) {
        wheel = notches;
    }

    public void type(String typed) {
        text = typed;
    }

    public void endTick() {
        for (boolean[] edges : pressed) Arrays.fill(edges, false);
        moved = false;
        wheel = 0;
        text = "";
    }

    @Override
    public Control firstPressed(Device device) {
        for (int i = 0; i < Control.all().size(); i++) {
            if (pressed[device.ordinal()][i]) return Control.all().get(i);
        }
        return null;
    }

    @Override
    public double tickSeconds() {
        return 1.0 / 60;
    }

    @Override
    public boolean isConnected(Device device) {
        return connected[device.ordinal()];
    }

    @Override
    public boolean isDown(Device device, Control control) {
        return down[device.ordinal()][control.index()];
    }

    @Override
    public boolean wasPressed(Device device, Control control) {
        return pressed[device.ordinal()][control.index()];
    }

    @Override
    public double axis(Device device, PadAxis axis) {
        return axes[device.ordinal()][axis.ordinal()];
    }

    @Override
    public Pointer pointer() {
        return this;
    }

    @Override
    public String typedText() {
        return text;
    }

    @Override
    public boolean isFocused() {
        return true;
    }

    @Override
    public void rumble(Device device, double heavy, double light, double seconds) {
        rumbles.add(device.id() + " " + heavy + " " + light + " " + seconds);
    }

    @Override
    public boolean isPresent() {
        return present;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public boolean moved() {
        return moved;
    }

    @Override
    public double wheel() {
        return wheel;
    }

    @Override
    public double wheelX() {
        return 0;
    }
}
