package rgame.scene.mapping;

import java.util.List;
import rgame.api.engine.RawInput;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.scene.check.Seconds;
import rgame.scene.input.ButtonBinding;
import rgame.scene.input.ButtonBinding.Gesture;

/** Follows the controls of one button binding from tick to tick, and works out the state of its action. */
final class ButtonTracker {

    private final ButtonBinding binding;
    private final ButtonState state;
    private boolean rawDown;
    private int rawBegan = ButtonState.UNSEEN;
    private int rawTicks;

    ButtonTracker(ButtonBinding binding, ButtonState state) {
        this.binding = binding;
        this.state = state;
    }

    /** If this is a chord that is down, marks its controls as taken. */
    void claim(RawInput input, Device device, boolean[] taken) {
        if (binding.gesture() != Gesture.CHORD || !allDown(input, device)) return;
        List<Control> controls = binding.controls();
        for (int i = 0; i < controls.size(); i++) taken[controls.get(i).index()] = true;
    }

    void poll(RawInput input, Device device, boolean[] taken, int tick) {
        boolean down = false;
        boolean anyOld = false;
        boolean anyNew = false;
        boolean masked = false;
        boolean chord = binding.gesture() == Gesture.CHORD;
        List<Control> controls = binding.controls();
        for (int i = 0; i < controls.size(); i++) {
            Control control = controls.get(i);
            if (!input.isDown(device, control)) continue;
            if (!chord && taken[control.index()]) {
                masked = true;
                continue;
            }
            down = true;
            if (input.wasPressed(device, control)) anyNew = true;
            else anyOld = true;
        }
        // A press that a chord swallowed must not count as a tap.
        if (masked && !down) interrupt();
        if (chord) down = down && allDown(input, device);
        step(down, down && (chord ? anyNew : !anyOld), tick, input.tickSeconds());
    }

    /** Forgets the press under way, so that it ends without completing a tap. */
    void interrupt() {
        rawBegan = ButtonState.UNSEEN;
        rawDown = false;
    }

    /** A tick with nothing to read. */
    void rest() {
        interrupt();
        step(false, false, 0, 0);
    }

    private void step(boolean down, boolean fresh, int tick, double tickSeconds) {
        boolean continues = rawDown && down && !fresh;
        boolean ended = rawDown && !continues;
        int endedBegan = rawBegan;
        double elapsed = rawDown ? ++rawTicks * tickSeconds : 0;
        if (!continues) {
            rawTicks = 0;
            rawBegan = fresh ? tick : ButtonState.UNSEEN;
        }
        rawDown = down;
        state.heldFor = elapsed;
        switch (binding.gesture()) {
            case PRESS, CHORD -> state.advance(down, continues, rawBegan);
            case HOLD -> state.advance(continues && elapsed + Seconds.SLACK >= binding.seconds(), true, rawBegan);
            case TAP ->
                state.advance(
                        ended && endedBegan != ButtonState.UNSEEN && elapsed <= binding.seconds() + Seconds.SLACK,
                        false,
                        endedBegan);
        }
    }

    private boolean allDown(RawInput input, Device device) {
        boolean any = false;
        List<Control> controls = binding.controls();
        for (int i = 0; i < controls.size(); i++) {
            if (!device.has(controls.get(i))) continue;
            if (!input.isDown(device, controls.get(i))) return false;
            any = true;
        }
        return any;
    }
}
