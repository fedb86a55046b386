package rgame.backend.glfw;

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
 * Connects a window to its {@link GlfwEvents}. These are classes rather than lambdas because an AOT cache leaves out
 * lambdas of LWJGL's interfaces, and generating them adds 20 milliseconds to a start.
 */
final class GlfwCallbacks {
    private GlfwCallbacks() {}

    static void install(long handle, GlfwEvents events) {
        GLFW.glfwSetKeyCallback(handle, new GLFWKeyCallback() {
            @Override
            public void invoke(long window, int token, int scancode, int action, int modifiers) {
                events.onKey(token, action);
            }
        });
        GLFW.glfwSetMouseButtonCallback(handle, new GLFWMouseButtonCallback() {
            @Override
            public void invoke(long window, int button, int action, int modifiers) {
                events.onMouseButton(button, action);
            }
        });
        GLFW.glfwSetCursorPosCallback(handle, new GLFWCursorPosCallback() {
            @Override
            public void invoke(long window, double x, double y) {
                events.moveTo(x, y);
            }
        });
        GLFW.glfwSetCursorEnterCallback(handle, new GLFWCursorEnterCallback() {
            @Override
            public void invoke(long window, boolean entered) {
                events.onCursorEnter(entered);
            }
        });
        GLFW.glfwSetScrollCallback(handle, new GLFWScrollCallback() {
            @Override
            public void invoke(long window, double x, double y) {
                events.onScroll(x, y);
            }
        });
        GLFW.glfwSetCharCallback(handle, new GLFWCharCallback() {
            @Override
            public void invoke(long window, int codePoint) {
                events.onChar(codePoint);
            }
        });
        GLFW.glfwSetWindowFocusCallback(handle, new GLFWWindowFocusCallback() {
            @Override
            public void invoke(long window, boolean focused) {
                events.onFocus(focused);
            }
        });
        GLFW.glfwSetFramebufferSizeCallback(handle, new GLFWFramebufferSizeCallback() {
            @Override
            public void invoke(long window, int width, int height) {
                events.resized = true;
            }
        });
        GLFW.glfwSetWindowContentScaleCallback(handle, new GLFWWindowContentScaleCallback() {
            @Override
            public void invoke(long window, float x, float y) {
                // The scale can change while the pixels do not, as it does for a fullscreen window.
                events.resized = true;
            }
        });
        GLFW.glfwSetWindowIconifyCallback(handle, new GLFWWindowIconifyCallback() {
            @Override
            public void invoke(long window, boolean iconified) {
                events.minimised = iconified;
            }
        });
    }
}
