package rgame.backend.glfw;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import rgame.spi.ProviderException;
import rgame.spi.graphics.Surface;

/** A window that Vulkan presents to. Only this class names GLFW's Vulkan calls, so an OpenGL run loads none of them. */
final class VulkanSurface implements Surface.Vulkan {
    private final long window;

    VulkanSurface(long window) {
        this.window = window;
    }

    @Override
    public List<String> instanceExtensions() {
        PointerBuffer names = GLFWVulkan.glfwGetRequiredInstanceExtensions();
        // GLFW sets no error when the loader is there and offers no surface extension.
        if (names == null)
            throw new ProviderException(
                    "Vulkan cannot draw to a window here: no driver that supports this window system is installed");
        List<String> extensions = new ArrayList<>();
        while (names.hasRemaining()) extensions.add(MemoryUtil.memUTF8(names.get()));
        return extensions;
    }

    @Override
    public long createSurface(long instance) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer surface = stack.mallocLong(1);
            if (GLFWVulkan.nglfwCreateWindowSurface(instance, window, 0, MemoryUtil.memAddress(surface)) != 0) {
                throw new ProviderException("Vulkan could not attach to the window: " + GlfwLibrary.lastError());
            }
            return surface.get(0);
        }
    }
}
