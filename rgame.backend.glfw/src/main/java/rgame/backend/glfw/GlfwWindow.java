package rgame.backend.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import rgame.api.graphics.Pixels;
import rgame.api.input.KeyCode;
import rgame.api.window.Cursor;
import rgame.api.window.Monitor;
import rgame.spi.ProviderException;
import rgame.spi.graphics.Surface;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.input.InputSink;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowSettings;

/** One GLFW window. */
final class GlfwWindow implements PlatformWindow {
    private final long handle;
    private final Surface surface;
    private final GlfwEvents events = new GlfwEvents();
    private final GlfwPlacement placement;
    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final float[] contentScale = new float[1];
    private long cursor;
    private boolean closed;

    GlfwWindow(WindowSettings settings) {
        boolean openGl = settings.surfaceKind() == SurfaceKind.OPENGL;
        hint(settings, openGl);
        handle = GLFW.glfwCreateWindow(settings.width(), settings.height(), settings.caption(), 0, 0);
        if (handle == 0) {
            throw new ProviderException(
                    "Could not open a window" + (openGl ? " with OpenGL 3.3: " : ": ") + GlfwLibrary.lastError());
        }
        surface = openGl ? new OpenGlSurface(handle) : new VulkanSurface(handle);
        GlfwCallbacks.install(handle, events);
        placement = new GlfwPlacement(handle, settings.width());
        measure();
    }

    private static void hint(WindowSettings settings, boolean openGl) {
        GLFW.glfwDefaultWindowHints();
        glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW.GLFW_RESIZABLE, settings.resizable() ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        // Task bars show this name. On X11 GLFW takes it from the caption itself.
        GLFW.glfwWindowHintString(GLFW.GLFW_WAYLAND_APP_ID, settings.caption());
        if (!openGl) {
            glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_NO_API);
            return;
        }
        glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
    }

    private void measure() {
        events.resized = false;
        GLFW.glfwGetFramebufferSize(handle, pixelWidth, pixelHeight);
        GLFW.glfwGetWindowSize(handle, width, height);
        GLFW.glfwGetWindowContentScale(handle, contentScale, null);
    }

    @Override
    public Surface surface() {
        return surface;
    }

    @Override
    public void show() {
        GLFW.glfwShowWindow(handle);
    }

    @Override
    public void poll(InputSink sink, double waitSeconds) {
        if (waitSeconds > 0) GLFW.glfwWaitEventsTimeout(waitSeconds);
        else GLFW.glfwPollEvents();
        // On X11 each measurement is a trip to the server, so it is taken only after a change.
        if (events.resized) measure();
        events.drain(sink, ratio(pixelWidth[0], width[0]), ratio(pixelHeight[0], height[0]));
    }

    private static double ratio(int pixels, int units) {
        return units > 0 ? (double) pixels / units : 1;
    }

    @Override
    public void mapPointer(double offsetX, double offsetY, double scaleX, double scaleY) {
        events.mapPointer(offsetX, offsetY, scaleX, scaleY);
    }

    @Override
    public boolean takeCloseRequest() {
        boolean requested = GLFW.glfwWindowShouldClose(handle);
        if (requested) GLFW.glfwSetWindowShouldClose(handle, false);
        return requested;
    }

    @Override
    public int pixelWidth() {
        return events.minimised ? 0 : pixelWidth[0];
    }

    @Override
    public int pixelHeight() {
        return events.minimised ? 0 : pixelHeight[0];
    }

    @Override
    public double contentScale() {
        return contentScale[0] > 0 ? contentScale[0] : 1;
    }

    @Override
    public void setCaption(String caption) {
        GLFW.glfwSetWindowTitle(handle, caption);
    }

    @Override
    public void setIcon(Pixels icon) {
        ByteBuffer rgba = MemoryUtil.memAlloc(icon.packed().length * Integer.BYTES);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            rgba.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer().put(icon.packed());
            GLFW.glfwSetWindowIcon(
                    handle,
                    GLFWImage.malloc(1, stack)
                            .width(icon.width())
                            .height(icon.height())
                            .pixels(rgba));
        } finally {
            MemoryUtil.memFree(rgba);
        }
    }

    @Override
    public void setCursor(Cursor shape) {
        long previous = cursor;
        cursor = switch (shape) {
            case ARROW, HIDDEN -> 0;
            case HAND -> GLFW.glfwCreateStandardCursor(GLFW.GLFW_POINTING_HAND_CURSOR);
            case TEXT -> GLFW.glfwCreateStandardCursor(GLFW.GLFW_IBEAM_CURSOR);
            case CROSSHAIR -> GLFW.glfwCreateStandardCursor(GLFW.GLFW_CROSSHAIR_CURSOR);
        };
        GLFW.glfwSetCursor(handle, cursor);
        GLFW.glfwSetInputMode(
                handle, GLFW.GLFW_CURSOR, shape == Cursor.HIDDEN ? GLFW.GLFW_CURSOR_HIDDEN : GLFW.GLFW_CURSOR_NORMAL);
        if (previous != 0) GLFW.glfwDestroyCursor(previous);
    }

    @Override
    public boolean isFullscreen() {
        return placement.isFullscreen();
    }

    @Override
    public void setFullscreen(boolean fullscreen) {
        placement.setFullscreen(fullscreen);
    }

    @Override
    public List<Monitor> monitors() {
        return placement.monitors();
    }

    @Override
    public int monitor() {
        return placement.monitor();
    }

    @Override
    public void setMonitor(int index) {
        placement.setMonitor(index);
    }

    @Override
    public String clipboard() {
        String text = GLFW.glfwGetClipboardString(handle);
        return text == null ? "" : text;
    }

    @Override
    public void setClipboard(String text) {
        // The overload for a string encodes it on LWJGL's stack, which holds only 64 KB. C would end it at a NUL.
        ByteBuffer bytes = MemoryUtil.memUTF8(text.replace("\0", ""));
        try {
            GLFW.glfwSetClipboardString(handle, bytes);
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    @Override
    public String label(KeyCode key) {
        return events.knowsLayout() ? GlfwKeys.label(key) : key.label();
    }

    @Override
    public void close() {
        if (closed) return;
        closed = true;
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
        if (cursor != 0) GLFW.glfwDestroyCursor(cursor);
        GlfwLibrary.release();
    }
}
