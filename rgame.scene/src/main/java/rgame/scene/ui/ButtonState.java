package rgame.scene.ui;

/** How a button looks. The first of these that applies is its state. */
public enum ButtonState {
    /** It cannot be focused or activated. */
    DISABLED,
    /** It is held down, or was activated a moment ago. */
    PRESSED,
    /** It is what confirm would activate. */
    FOCUSED,
    /** None of the others. */
    IDLE
}
