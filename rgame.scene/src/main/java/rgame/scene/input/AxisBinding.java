package rgame.scene.input;

import java.util.ArrayList;
import java.util.List;
import rgame.api.input.Control;
import rgame.api.input.PadAxis;

/**
 * The sources of an axis action, of which the largest deflection wins.
 *
 * {@snippet :
 * AxisBinding.of(KeyCode.LEFT, KeyCode.RIGHT).or(KeyCode.A, KeyCode.D).or(PadAxis.LEFT_X)
 * }
 *
 * @param pairs pairs of controls that pull opposite ways
 * @param sticks analog axes, with the sign that the device gives them
 */
public record AxisBinding(List<Pair> pairs, List<PadAxis> sticks) implements Binding {
    /**
     * Two controls that pull opposite ways. With both down the value is 0.
     *
     * @param negative pulls to -1
     * @param positive pulls to 1
     */
    public record Pair(Control negative, Control positive) {}

    /** Checks that there is a source. */
    public AxisBinding {
        pairs = List.copyOf(pairs);
        sticks = List.copyOf(sticks);
        if (pairs.isEmpty() && sticks.isEmpty()) {
            throw new IllegalArgumentException("An axis needs a pair of controls or a stick");
        }
    }

    /** An axis made of two controls. */
    public static AxisBinding of(Control negative, Control positive) {
        return new AxisBinding(List.of(new Pair(negative, positive)), List.of());
    }

    /** An axis that reads a stick or a trigger. */
    public static AxisBinding of(PadAxis stick) {
        return new AxisBinding(List.of(), List.of(stick));
    }

    /** This binding with one more pair of controls. */
    public AxisBinding or(Control negative, Control positive) {
        List<Pair> more = new ArrayList<>(pairs);
        more.add(new Pair(negative, positive));
        return new AxisBinding(more, sticks);
    }

    /** This binding with one more stick or trigger. */
    public AxisBinding or(PadAxis stick) {
        List<PadAxis> more = new ArrayList<>(sticks);
        more.add(stick);
        return new AxisBinding(pairs, more);
    }
}
