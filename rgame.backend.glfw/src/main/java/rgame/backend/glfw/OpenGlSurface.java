package rgame.backend.glfw;

import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;

import rgame.spi.graphics.Surface;

/** A window's OpenGL context. */
final class OpenGlSurface implements Surface.OpenGl {
    private final long window;

    OpenGlSurface(long window) {
        this.window = window;
    }

    @Override
    public void makeCurrent() {
        if (glfwGetCurrentContext() != window) glfwMakeContextCurrent(window);
    }

    @Override
    public void swapBuffers() {
        glfwSwapBuffers(window);
    }

    @Override
    public void setSwapInterval(int interval) {
        makeCurrent();
        glfwSwapInterval(interval);
    }
}
