import org.jspecify.annotations.NullMarked;

/** Windows, keyboard and mouse through GLFW, for both OpenGL and Vulkan. */
@NullMarked
module rgame.backend.glfw {
    requires rgame.spi;
    requires org.lwjgl.glfw;
    requires org.lwjgl.glfw.natives;
    requires org.lwjgl.natives;

    provides rgame.spi.window.WindowProvider with
            rgame.backend.glfw.GlfwWindowProvider;
}
