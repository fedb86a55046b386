package rgame.api.engine;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.api.input.Pointer;

/** Input in which nothing ever happens. */
final class IdleInput implements RawInput {
    @Override
    public double tickSeconds() {
        return 1.0 / 60;
    }

    @Override
    public boolean isConnected(Device device) {
        return !device.isPad();
    }

    @Override
    public boolean isDown(Device device, Control control) {
        return false;
    }

    @Override
    public boolean wasPressed(Device device, Control control) {
        return false;
    }

    @Override
    public @Nullable Control firstPressed(Device device) {
        return null;
    }

    @Override
    public double axis(Device device, PadAxis axis) {
        return 0;
    }

    @Override
    public Pointer pointer() {
        return Pointer.ABSENT;
    }

    @Override
    public String typedText() {
        return "";
    }

    @Override
    public boolean isFocused() {
        return true;
    }

    @Override
    public void rumble(Device device, double heavy, double light, double seconds) {}
}
