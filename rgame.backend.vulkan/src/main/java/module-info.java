import org.jspecify.annotations.NullMarked;

/** The Vulkan 1.1 graphics provider, for windows and for no display. */
@NullMarked
module rgame.backend.vulkan {
    requires rgame.spi;
    requires org.lwjgl.natives;
    requires org.lwjgl.shaderc;
    requires org.lwjgl.shaderc.natives;
    requires org.lwjgl.vma;
    requires org.lwjgl.vma.natives;
    requires org.lwjgl.vulkan;

    provides rgame.spi.graphics.GraphicsProvider with
            rgame.backend.vulkan.VulkanProvider;
}
