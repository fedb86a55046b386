package rgame.backend.glfw;

import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwTerminate;

import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import rgame.spi.ProviderException;

/** Keeps GLFW started while any window is open. */
final class GlfwLibrary {
    private static int users;
    private static @Nullable Thread owner;
    private static @Nullable WindowsTimer timer;

    private GlfwLibrary() {}

    static synchronized void acquire() {
        if (owner == null) {
            start();
            owner = Thread.currentThread();
            timer = Platform.get() == Platform.WINDOWS ? new WindowsTimer() : null;
        } else if (!owner.equals(Thread.currentThread())) {
            throw new ProviderException(
                    "All windows must belong to one thread, and \"" + owner.getName() + "\" has one open.");
        }
        users++;
    }

    static synchronized void release() {
        if (--users > 0) return;
        glfwTerminate();
        if (timer != null) timer.close();
        timer = null;
        owner = null;
    }

    static boolean isWayland() {
        return GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND;
    }

    private static void start() {
        boolean started;
        try {
            // Left to itself GLFW tries Wayland first, whose library prints an error where there is no such session.
            if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            // In a macOS bundle GLFW would change the working directory, and with it what every relative path means.
            GLFW.glfwInitHint(GLFW.GLFW_COCOA_CHDIR_RESOURCES, GLFW.GLFW_FALSE);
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
