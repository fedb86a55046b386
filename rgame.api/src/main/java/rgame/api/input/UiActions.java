package rgame.api.input;

/** The actions that menus read. Every input map has them, and a game may bind them differently. */
public final class UiActions {
    /** The up arrow, the d-pad or the left stick. */
    public static final ButtonAction UP = ButtonAction.named("ui_up");

    /** The down arrow, the d-pad or the left stick. */
    public static final ButtonAction DOWN = ButtonAction.named("ui_down");

    /** The left arrow, the d-pad or the left stick. */
    public static final ButtonAction LEFT = ButtonAction.named("ui_left");

    /** The right arrow, the d-pad or the left stick. */
    public static final ButtonAction RIGHT = ButtonAction.named("ui_right");

    /** Return, Space, or the pad's A. It is also the press that takes a seat. */
    public static final ButtonAction CONFIRM = ButtonAction.named("ui_confirm");

    /** Escape, or the pad's B. */
    public static final ButtonAction CANCEL = ButtonAction.named("ui_cancel");

    /** Q, or the left shoulder button. */
    public static final ButtonAction PREVIOUS_TAB = ButtonAction.named("ui_previous_tab");

    /** E, or the right shoulder button. */
    public static final ButtonAction NEXT_TAB = ButtonAction.named("ui_next_tab");

    /** The left mouse button. */
    public static final ButtonAction CLICK = ButtonAction.named("ui_click");

    /** Aims in a radial menu: the left stick, arrows or the d-pad. */
    public static final AxisAction RADIAL_X = AxisAction.named("ui_radial_x");

    /** Aims in a radial menu; down is positive. */
    public static final AxisAction RADIAL_Y = AxisAction.named("ui_radial_y");

    private UiActions() {}
}
