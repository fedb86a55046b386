package rgame.spi.window;

import java.util.List;
import rgame.api.graphics.Pixels;
import rgame.api.input.KeyCode;
import rgame.api.window.Cursor;
import rgame.api.window.Monitor;
import rgame.spi.graphics.Surface;
import rgame.spi.input.InputSink;

/** An open window, with its keyboard and mouse. Call it only from the thread that opened it. */
public interface PlatformWindow extends AutoCloseable {
    /** What the graphics provider draws into. */
    Surface surface();

    /** Puts the window on screen. */
    void show();

    /**
     * Sends the events since the last call to the sink. It allocates nothing.
     *
     * @param waitSeconds how long to sleep if there are none yet; 0 returns at once
     */
    void poll(InputSink sink, double waitSeconds);

    /** From now on, reports the framebuffer's pixel (x, y) as ((x - offsetX) / scaleX, (y - offsetY) / scaleY). */
    void mapPointer(double offsetX, double offsetY, double scaleX, double scaleY);

    /** Whether the player has tried to close the window since the last call. */
    boolean takeCloseRequest();

    /** The framebuffer's width as of the last poll; 0 while the window is minimised. */
    int pixelWidth();

    /** The framebuffer's height as of the last poll; 0 while the window is minimised. */
    int pixelHeight();

    /** The display's own scale: 2 on a typical HiDPI screen. */
    double contentScale();

    /** Sets the text in the title bar. */
    void setCaption(String caption);

    /** Sets the icon, where the system shows one for each window. */
    void setIcon(Pixels icon);

    /** Sets what the mouse looks like over the window. */
    void setCursor(Cursor cursor);

    /** Whether the window covers its monitor. */
    boolean isFullscreen();

    /** Covers the monitor without changing its mode, or goes back to the earlier size and place. */
    void setFullscreen(boolean fullscreen);

    /** The displays, the primary one first. */
    List<Monitor> monitors();

    /** The index in {@link #monitors} of the one that holds most of the window. */
    int monitor();

    /**
     * Moves the window to one of {@link #monitors}.
     *
     * @throws IndexOutOfBoundsException if there is no such monitor
     */
    void setMonitor(int index);

    /** The clipboard's text, which is empty if it holds none. */
    String clipboard();

    /** Puts text on the clipboard. */
    void setClipboard(String text);

    /** What the current keyboard layout has printed on a key. */
    String label(KeyCode key);

    /** Closes the window. Closing it again does nothing. */
    @Override
    void close();
}
