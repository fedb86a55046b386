package rgame.backend.vulkan;

import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An array image with its memory and view. Between commands, every one rests in the layout {@link #RESTING}. */
final class GpuImage {
    static final int RESTING = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;

    final long handle;
    final long view;
    final long framebuffer;
    final int width;
    final int height;

    private final Gpu gpu;
    private final long allocation;

    /** An image in no layout yet. Given passes, it has their format and a framebuffer for them. */
    GpuImage(Gpu gpu, int width, int height, int layers, @Nullable RenderPasses passes) {
        this.gpu = gpu;
        this.width = width;
        this.height = height;
        int format = passes == null ? VK_FORMAT_R8G8B8A8_UNORM : passes.format;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .extent(extent -> extent.set(width, height, 1))
                    .mipLevels(1)
                    .arrayLayers(layers)
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .usage(VK_IMAGE_USAGE_SAMPLED_BIT
                            | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                            | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                            | (passes == null ? 0 : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT));
            var memory = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            LongBuffer image = stack.mallocLong(1);
            PointerBuffer out = stack.mallocPointer(1);
            Calls.check(vmaCreateImage(gpu.allocator, info, memory, image, out, null), "create a texture");
            handle = image.get(0);
            allocation = out.get(0);
        }
        view = createView(format, layers);
        framebuffer = passes == null ? VK_NULL_HANDLE : createFramebuffer(passes.keeping);
    }

    private long createView(int format, int layers) {
        return Calls.create(
                "create an image view",
                (stack, out) -> vkCreateImageView(
                        gpu.device,
                        VkImageViewCreateInfo.calloc(stack)
                                .sType$Default()
                                .image(handle)
                                .viewType(VK_IMAGE_VIEW_TYPE_2D_ARRAY)
                                .format(format)
                                .subresourceRange(range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, layers)),
                        null,
                        out));
    }

    private long createFramebuffer(long pass) {
        return Calls.create(
                "create a framebuffer",
                (stack, out) -> vkCreateFramebuffer(
                        gpu.device,
                        VkFramebufferCreateInfo.calloc(stack)
                                .sType$Default()
                                .renderPass(pass)
                                .pAttachments(stack.longs(view))
                                .width(width)
                                .height(height)
                                .layers(1),
                        null,
                        out));
    }

    void free() {
        vkDestroyFramebuffer(gpu.device, framebuffer, null);
        vkDestroyImageView(gpu.device, view, null);
        vmaDestroyImage(gpu.allocator, handle, allocation);
    }
}
