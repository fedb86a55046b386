package rgame.backend.glfw;

import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwTerminate;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import rgame.spi.ProviderException;

/** Keeps GLFW started while any window is open. */
final class GlfwLibrary {
    private static int users;

    private GlfwLibrary() {}

    static synchronized void acquire() {
        if (users == 0) start();
        users++;
    }

    static synchronized void release() {
        if (--users == 0) glfwTerminate();
    }

    private static void start() {
        boolean started;
        try {
            // Left to itself GLFW tries Wayland first, whose library prints an error where there is no such session.
            if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            started = glfwInit();
        } catch (LinkageError | IllegalStateException e) {
            throw new ProviderException("GLFW did not load: " + e.getMessage(), e);
        }
        if (!started) {
            throw new ProviderException("There is no display to open a window on (" + lastError()
                    + "). Use --offscreen to draw without one, or --backend null to run without drawing.");
        }
    }

    /** What GLFW said about the call that just failed on this thread. */
    static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            String text = MemoryUtil.memUTF8Safe(description.get(0));
            return text == null ? "GLFW gave no reason" : text;
        }
    }
}
