package rgame.bench.startup;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;

/** The least that any game on LWJGL does: it opens a window, clears it and swaps once. No input, shader or texture. */
final class BareWindow {
    private BareWindow() {}

    public static void main(String[] args) {
        if (!GLFW.glfwInit()) throw new IllegalStateException("GLFW did not start");
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        long window = GLFW.glfwCreateWindow(640, 480, "Bare", 0, 0);
        if (window == 0) throw new IllegalStateException("No window opened");
        GLFW.glfwMakeContextCurrent(window);
        GL.createCapabilities();
        GL11C.glClear(GL11C.GL_COLOR_BUFFER_BIT);
        GLFW.glfwSwapBuffers(window);
        System.out.println(Contestants.SHOWN);
    }
}
