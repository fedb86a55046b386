package rgame.launcher.replay;

import rgame.api.input.AxisHalf;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.spi.input.InputSink;

/** Presses controls on behalf of a script. */
public final class Buttons {
    private Buttons() {}

    /** Presses or releases a control. Half of an axis goes all the way, or back to rest. */
    public static void set(InputSink sink, Device device, Control control, boolean down) {
        if (control instanceof AxisHalf half) {
            sink.axis(device, half.axis(), down ? half.sign() : 0);
        } else {
            sink.button(device, control, down);
        }
    }
}
