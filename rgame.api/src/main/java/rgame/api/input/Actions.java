package rgame.api.input;

import org.jspecify.annotations.Nullable;

/**
 * What one player is doing in this tick, as {@code onControl} receives it. The object is reused: read it, and do not
 * keep it. Reading an action that the player's input map lacks throws {@link IllegalArgumentException}.
 *
 * <p>A node sees the edges only of presses that began after it last gained control, so the press that opened a menu
 * does not also act in it. What is held, and axes, always pass.
 */
public interface Actions {
    /** Whether the action is down. Even the shortest tap is down for one tick. */
    boolean held(ButtonAction action);

    /** Whether the action went down in this tick. */
    boolean pressed(ButtonAction action);

    /** Whether the action came up in this tick. */
    boolean released(ButtonAction action);

    /** Seconds since the action's button went down. It lasts through the tick of the release, and is 0 after. */
    double heldFor(ButtonAction action);

    /** The action's value, from -1 to 1, with the dead zone taken out. */
    double axis(AxisAction action);

    /** The device behind these actions; null for an empty seat. For everyone at once, the one last pressed. */
    @Nullable
    Device device();

    /** The mouse. It is absent for a player who is not on the keyboard. */
    Pointer pointer();

    /** The characters typed in this tick, in the keyboard's layout; usually empty. */
    String typedText();

    /** A control that went down in this tick, bound or not, or null. It is for "press any key" and for rebinding. */
    @Nullable
    Control pressedControl();

    /** Whether a control is down, whatever it is bound to. It is for text editing; play should read actions. */
    boolean isDown(Control control);
}
