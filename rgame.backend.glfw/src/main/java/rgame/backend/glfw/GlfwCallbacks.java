package rgame.backend.glfw;

import java.util.concurrent.CompletableFuture;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWCursorEnterCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWFramebufferSizeCallback;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.glfw.GLFWScrollCallback;
import org.lwjgl.glfw.GLFWWindowContentScaleCallback;
import org.lwjgl.glfw.GLFWWindowFocusCallback;
import org.lwjgl.glfw.GLFWWindowIconifyCallback;

/**
 * Connects a window to its {@link GlfwEvents}. The JVM takes a dozen milliseconds to generate the callbacks, and a hidden
 * window needs none, so they are made on another thread while the graphics driver starts.
 */
final class GlfwCallbacks {
    private record Made(
            GLFWKeyCallback key,
            GLFWMouseButtonCallback button,
            GLFWCursorPosCallback move,
            GLFWCursorEnterCallback enter,
            GLFWScrollCallback scroll,
            GLFWCharCallback text,
            GLFWWindowFocusCallback focus,
            GLFWFramebufferSizeCallback size,
            GLFWWindowContentScaleCallback scale,
            GLFWWindowIconifyCallback iconify) {}

    private final long window;
    private final GlfwEvents events;
    private final CompletableFuture<Made> making;
    private boolean installed;

    GlfwCallbacks(long window, GlfwEvents events) {
        this.window = window;
        this.events = events;
        making = CompletableFuture.supplyAsync(
                () -> make(events),
                task -> Thread.ofPlatform().name("rgame-callbacks").daemon().start(task));
    }

    private static Made make(GlfwEvents events) {
        return new Made(
                GLFWKeyCallback.create((_, token, _, action, _) -> events.onKey(token, action)),
                GLFWMouseButtonCallback.create((_, button, action, _) -> events.onMouseButton(button, action)),
                GLFWCursorPosCallback.create((_, x, y) -> events.moveTo(x, y)),
                GLFWCursorEnterCallback.create((_, entered) -> events.onCursorEnter(entered)),
                GLFWScrollCallback.create((_, x, y) -> events.onScroll(x, y)),
                GLFWCharCallback.create((_, codePoint) -> events.onChar(codePoint)),
                GLFWWindowFocusCallback.create((_, focused) -> events.onFocus(focused)),
                GLFWFramebufferSizeCallback.create((_, _, _) -> events.resized = true),
                // The display's scale can change while the pixels do not, as it does for a fullscreen window.
                GLFWWindowContentScaleCallback.create((_, _, _) -> events.resized = true),
                GLFWWindowIconifyCallback.create((_, iconified) -> events.minimised = iconified));
    }

    /** Call it before the window can show or be polled. Only the first call does anything. */
    void install() {
        if (installed) return;
        installed = true;
        Made made = making.join();
        GLFW.glfwSetKeyCallback(window, made.key);
        GLFW.glfwSetMouseButtonCallback(window, made.button);
        GLFW.glfwSetCursorPosCallback(window, made.move);
        GLFW.glfwSetCursorEnterCallback(window, made.enter);
        GLFW.glfwSetScrollCallback(window, made.scroll);
        GLFW.glfwSetCharCallback(window, made.text);
        GLFW.glfwSetWindowFocusCallback(window, made.focus);
        GLFW.glfwSetFramebufferSizeCallback(window, made.size);
        GLFW.glfwSetWindowContentScaleCallback(window, made.scale);
        GLFW.glfwSetWindowIconifyCallback(window, made.iconify);
        events.resized = true;
    }

    void free() {
        install();
        Callbacks.glfwFreeCallbacks(window);
    }
}
