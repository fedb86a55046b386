package rgame.api.input;

/** The actions of the standard input map, which the built-in components read unless given others. */
public final class StandardActions {
    /** Right is positive. Arrows, A and D, the d-pad, the left stick. */
    public static final AxisAction MOVE_X = AxisAction.named("move_x");

    /** Down is positive. Arrows, W and S, the d-pad, the left stick. */
    public static final AxisAction MOVE_Y = AxisAction.named("move_y");

    /** Space, or the pad's A. */
    public static final ButtonAction FIRE = ButtonAction.named("fire");

    /** Space, or the pad's A. */
    public static final ButtonAction JUMP = ButtonAction.named("jump");

    /** E, or the pad's X. */
    public static final ButtonAction INTERACT = ButtonAction.named("interact");

    /** Left Shift, or the pad's Y. */
    public static final ButtonAction GRAB = ButtonAction.named("grab");

    private StandardActions() {}
}
