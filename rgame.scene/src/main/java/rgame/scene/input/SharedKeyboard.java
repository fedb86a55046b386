package rgame.scene.input;

import static rgame.scene.input.InputMap.across;
import static rgame.scene.input.InputMap.along;

import rgame.api.input.AxisHalf;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.api.input.StandardActions;
import rgame.api.input.UiActions;

/** The standard actions for two players at one keyboard. The maps share no key, and pads work as usual in both. */
public final class SharedKeyboard {
    /** WASD moves; Space fires, jumps and confirms; E interacts; left Shift grabs; Escape cancels; Q and E turn tabs. */
    public static final InputMap LEFT = half(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.SPACE);

    /**
     * The arrows move; Return fires, jumps and confirms; the period interacts; right Shift grabs; Backspace cancels;
     * comma and period turn tabs.
     */
    public static final InputMap RIGHT = half(KeyCode.UP, KeyCode.LEFT, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.RETURN)
            .button(StandardActions.INTERACT, KeyCode.PERIOD, PadButton.X)
            .button(StandardActions.GRAB, KeyCode.RIGHT_SHIFT, PadButton.Y)
            .button(UiActions.CANCEL, KeyCode.BACKSPACE, PadButton.B)
            .button(UiActions.PREVIOUS_TAB, KeyCode.COMMA, PadButton.LEFT_SHOULDER)
            .button(UiActions.NEXT_TAB, KeyCode.PERIOD, PadButton.RIGHT_SHOULDER);

    private SharedKeyboard() {}

    private static InputMap half(KeyCode up, KeyCode left, KeyCode down, KeyCode right, KeyCode act) {
        return InputMap.STANDARD
                .axis(StandardActions.MOVE_X, across(left, right))
                .axis(StandardActions.MOVE_Y, along(up, down))
                .button(StandardActions.FIRE, act, PadButton.A)
                .button(StandardActions.JUMP, act, PadButton.A)
                .button(UiActions.UP, up, PadButton.DPAD_UP, AxisHalf.LEFT_STICK_UP)
                .button(UiActions.DOWN, down, PadButton.DPAD_DOWN, AxisHalf.LEFT_STICK_DOWN)
                .button(UiActions.LEFT, left, PadButton.DPAD_LEFT, AxisHalf.LEFT_STICK_LEFT)
                .button(UiActions.RIGHT, right, PadButton.DPAD_RIGHT, AxisHalf.LEFT_STICK_RIGHT)
                .button(UiActions.CONFIRM, act, PadButton.A)
                .axis(UiActions.RADIAL_X, across(left, right))
                .axis(UiActions.RADIAL_Y, along(up, down));
    }
}
