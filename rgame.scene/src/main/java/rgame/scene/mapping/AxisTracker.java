package rgame.scene.mapping;

import rgame.api.engine.RawInput;
import rgame.api.input.AxisHalf;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.scene.input.AxisBinding;

/** Works out the value of one axis action. */
final class AxisTracker {
    private final AxisBinding binding;
    private final AxisState state;

    AxisTracker(AxisBinding binding, AxisState state) {
        this.binding = binding;
        this.state = state;
    }

    void rest() {
        state.value = 0;
    }

    void poll(RawInput input, Device device, boolean[] taken, double deadZone) {
        rest();
        for (int i = 0; i < binding.pairs().size(); i++) {
            AxisBinding.Pair pair = binding.pairs().get(i);
            state.offer(pull(input, device, pair.positive(), taken, deadZone)
                    - pull(input, device, pair.negative(), taken, deadZone));
        }
        for (int i = 0; i < binding.sticks().size(); i++) {
            state.offer(deflection(input, device, binding.sticks().get(i), deadZone));
        }
    }

    private static double pull(RawInput input, Device device, Control control, boolean[] taken, double deadZone) {
        if (taken[control.index()]) return 0;
        if (control instanceof AxisHalf half) {
            return Math.max(0, half.sign() * deflection(input, device, half.axis(), deadZone));
        }
        return input.isDown(device, control) ? 1 : 0;
    }

    /** The dead zone applies to a stick's length, so it is round and never bends a direction towards an axis. */
    private static double deflection(RawInput input, Device device, PadAxis axis, double deadZone) {
        double value = input.axis(device, axis);
        PadAxis partner = axis.partner();
        double other = partner == null ? 0 : input.axis(device, partner);
        double length = StrictMath.sqrt(value * value + other * other);
        if (length <= deadZone) return 0;
        return value / length * (Math.min(length, 1) - deadZone) / (1 - deadZone);
    }
}
