package rgame.scene.input;

import java.util.List;
import rgame.api.input.Control;

/**
 * The controls behind a button action. One list serves every device, since each answers only for its own controls.
 *
 * @param gesture what the controls must do
 * @param seconds the time of a hold or a tap; 0 otherwise
 * @param controls at least one control
 */
public record ButtonBinding(Gesture gesture, double seconds, List<Control> controls) implements Binding {
    /** What a binding's controls must do for its action to be down. */
    public enum Gesture {
        /** Down while any of them is. */
        PRESS,
        /** Down from some time after the press until the release. */
        HOLD,
        /** Down for one tick, on a release that comes soon enough. */
        TAP,
        /** Down while all that the device has are. Other actions on those controls read as up meanwhile. */
        CHORD
    }

    /** Checks that the binding can ever be down. */
    public ButtonBinding {
        controls = List.copyOf(controls);
        if (controls.isEmpty()) throw new IllegalArgumentException("A binding needs at least one control");
        boolean timed = gesture == Gesture.HOLD || gesture == Gesture.TAP;
        if (timed ? !(seconds > 0 && Double.isFinite(seconds)) : seconds != 0) {
            throw new IllegalArgumentException("A " + gesture + " binding takes "
                    + (timed ? "a time above 0" : "no time") + ", not " + seconds + " seconds");
        }
        if (gesture == Gesture.CHORD && (distinct(controls, true) == 1 || distinct(controls, false) == 1)) {
            throw new IllegalArgumentException(
                    "A chord needs two or more controls on each device that it uses, not " + controls);
        }
    }

    private static int distinct(List<Control> controls, boolean onPad) {
        int count = 0;
        for (int i = 0; i < controls.size(); i++) {
            if (controls.get(i).isOnPad() == onPad && controls.indexOf(controls.get(i)) == i) count++;
        }
        return count;
    }

    /** The same gesture on other controls. */
    public ButtonBinding withControls(List<Control> others) {
        return new ButtonBinding(gesture, seconds, others);
    }
}
