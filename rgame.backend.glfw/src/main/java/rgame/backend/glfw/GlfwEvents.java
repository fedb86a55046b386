package rgame.backend.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;

import java.util.Arrays;
import java.util.List;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.input.MouseButton;
import rgame.spi.input.InputSink;

/**
 * A window's input events, queued as numbers until its next poll. GLFW calls back from calls other than this window's
 * poll, and swallows what a callback throws, so callbacks never reach the sink themselves.
 */
final class GlfwEvents {
    private static final int BUTTON = 0;
    private static final int MOVE = 1;
    private static final int LEAVE = 2;
    private static final int WHEEL = 3;
    private static final int TEXT = 4;
    private static final int FOCUS = 5;
    private static final int STRIDE = 3;
    private static final List<MouseButton> MOUSE_BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE);

    /** Whether the window's size or scale has changed since this was last cleared. */
    boolean resized;

    boolean minimised;

    private final GlfwKeys keys = new GlfwKeys();
    private double[] queue = new double[64 * STRIDE];
    private int size;
    private boolean everFocused;
    private boolean hovering;
    private double cursorX;
    private double cursorY;
    private double offsetX;
    private double offsetY;
    private double scaleX = 1;
    private double scaleY = 1;

    void onKey(int token, int action) {
        KeyCode key = keys.key(token);
        if (key != null && action != GLFW_REPEAT) add(BUTTON, key.index(), action);
    }

    void onMouseButton(int button, int action) {
        if (button < MOUSE_BUTTONS.size()) add(BUTTON, MOUSE_BUTTONS.get(button).index(), action);
    }

    void onCursorEnter(boolean entered) {
        if (entered) return;
        hovering = false;
        add(LEAVE, 0, 0);
    }

    void onScroll(double x, double y) {
        add(WHEEL, x, y);
    }

    void onChar(int codePoint) {
        add(TEXT, codePoint, 0);
    }

    void onFocus(boolean focused) {
        everFocused |= focused;
        add(FOCUS, focused ? 1 : 0, 0);
    }

    /** On Wayland the layout arrives some time before the first focus, if at all, and GLFW crashes if asked sooner. */
    boolean knowsLayout() {
        return everFocused || !GlfwLibrary.isWayland();
    }

    void mapPointer(double newOffsetX, double newOffsetY, double newScaleX, double newScaleY) {
        if (offsetX == newOffsetX && offsetY == newOffsetY && scaleX == newScaleX && scaleY == newScaleY) return;
        offsetX = newOffsetX;
        offsetY = newOffsetY;
        scaleX = newScaleX;
        scaleY = newScaleY;
        // A mouse that lies still is now over another logical point.
        if (hovering) moveTo(cursorX, cursorY);
    }

    /** Empties the queue into the sink. The cursor comes in screen coordinates, which on macOS are not pixels. */
    void drain(InputSink sink, double pixelsPerUnitX, double pixelsPerUnitY) {
        int count = size;
        size = 0;
        for (int at = 0; at < count; at += STRIDE) {
            double first = queue[at + 1];
            double second = queue[at + 2];
            switch ((int) queue[at]) {
                case BUTTON -> sink.button(Device.KEYBOARD, Control.all().get((int) first), second == GLFW_PRESS);
                case MOVE ->
                    sink.pointer(
                            (first * pixelsPerUnitX - offsetX) / scaleX, (second * pixelsPerUnitY - offsetY) / scaleY);
                case LEAVE -> sink.pointerLeft();
                case WHEEL -> sink.wheel(first, second);
                case TEXT -> sink.text((int) first);
                default -> sink.focus(first != 0);
            }
        }
    }

    void moveTo(double x, double y) {
        hovering = true;
        cursorX = x;
        cursorY = y;
        // A fast mouse reports a thousand times a second. Of a run of moves only the last matters.
        if (size > 0 && queue[size - STRIDE] == MOVE) size -= STRIDE;
        add(MOVE, x, y);
    }

    private void add(int kind, double first, double second) {
        if (size == queue.length) queue = Arrays.copyOf(queue, size * 2);
        queue[size++] = kind;
        queue[size++] = first;
        queue[size++] = second;
    }
}
