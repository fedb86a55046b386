package rgame.api.window;

import java.util.List;
import rgame.api.graphics.Pixels;
import rgame.api.input.Control;
import rgame.api.signal.Signal;
import rgame.api.signal.Signal0;

/** The game's window, as a root system: {@code system(Window.class).quit()}. A headless game has one too. */
public interface Window {
    /** Ends the game after this tick. Nobody is asked. */
    void quit();

    /** Fires between ticks when the player tries to close the window. */
    Signal<CloseRequest> closeRequested();

    /** Whether the window has the keyboard's focus, as of this tick. */
    boolean isFocused();

    /** Fires when {@link #isFocused} changes. */
    Signal0 focusChanged();

    /** The logical width, which games lay out against. */
    int width();

    /** The logical height. */
    int height();

    /** The text in the title bar. */
    String caption();

    /** Sets the text in the title bar. */
    void setCaption(String caption);

    /** Sets the icon, where the system shows one for each window. */
    void setIcon(Pixels icon);

    /** What the mouse looks like over the window. */
    Cursor cursor();

    /** Sets what the mouse looks like over the window. */
    void setCursor(Cursor cursor);

    /** Whether frames wait for the display's refresh. */
    boolean isVsync();

    /** Sets whether frames wait for the display's refresh. */
    void setVsync(boolean vsync);

    /** Whether the window covers its monitor. */
    boolean isFullscreen();

    /** Covers the monitor, or goes back to the earlier size and place. */
    void setFullscreen(boolean fullscreen);

    /** How the logical screen fills the window. */
    ScaleMode scaleMode();

    /** Sets how the logical screen fills the window. */
    void setScaleMode(ScaleMode mode);

    /** The displays, the primary one first. */
    List<Monitor> monitors();

    /** The index in {@link #monitors} of the one that the window is on. */
    int monitor();

    /** Moves the window to one of {@link #monitors}. */
    void setMonitor(int index);

    /** Puts text on the clipboard. A replay leaves the clipboard alone, and a run with no window has its own. */
    void copy(String text);

    /**
     * Asks for the clipboard's first 4,096 characters. They arrive in a later tick as {@code Actions.typedText}, and so a
     * replay holds them.
     */
    void paste();

    /** What to call a control on screen. The key in the W position is "Z" on an AZERTY keyboard. */
    String label(Control control);
}
