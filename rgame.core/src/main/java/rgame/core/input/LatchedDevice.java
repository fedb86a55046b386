package rgame.core.input;

import java.util.Arrays;
import java.util.List;
import rgame.api.input.AxisHalf;
import rgame.api.input.Control;
import rgame.api.input.PadAxis;

/** One device: what its events have said, and what the current tick sees. */
final class LatchedDevice {
    private static final List<AxisHalf> HALVES = List.of(AxisHalf.values());
    private static final double PRESS_AT = 0.5;
    private static final double RELEASE_AT = 0.4;

    final EdgeQueue buttons = new EdgeQueue(Control.all().size());
    private final double[] latestAxes = new double[PadAxis.values().length];
    private final double[] axes = new double[latestAxes.length];
    private boolean latestConnected;
    private boolean connected;
    private boolean unplugged;

    LatchedDevice(boolean connected) {
        this.latestConnected = connected;
        this.connected = connected;
    }

    void setButton(Control control, boolean down) {
        if (latestConnected) buttons.set(control.index(), down);
    }

    void setAxis(PadAxis axis, double value) {
        if (!latestConnected) return;
        double clamped = Double.isNaN(value) ? 0 : Math.clamp(value, axis.partner() == null ? 0 : -1, 1);
        latestAxes[axis.ordinal()] = clamped;
        for (int i = 0; i < HALVES.size(); i++) {
            AxisHalf half = HALVES.get(i);
            if (half.axis() != axis) continue;
            double threshold = buttons.latest(half.index()) ? RELEASE_AT : PRESS_AT;
            buttons.set(half.index(), clamped * half.sign() >= threshold);
        }
    }

    void setConnected(boolean value) {
        latestConnected = value;
        if (value) return;
        unplugged = connected;
        buttons.releaseAll();
        Arrays.fill(latestAxes, 0);
    }

    void advance() {
        // A pad that went and came back between two ticks is absent for one, so that the game hears of it.
        connected = latestConnected && !unplugged;
        unplugged = false;
        if (connected || !latestConnected) buttons.advance();
        System.arraycopy(latestAxes, 0, axes, 0, axes.length);
    }

    boolean isConnected() {
        return connected;
    }

    double axis(PadAxis axis) {
        return connected ? axes[axis.ordinal()] : 0;
    }
}
