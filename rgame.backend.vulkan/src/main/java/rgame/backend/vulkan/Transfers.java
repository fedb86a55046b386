package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import java.lang.foreign.MemorySegment;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkOffset3D;

/** Records copies and their barriers. Every argument is made once, so that none of this allocates. */
final class Transfers {
    static final int SOURCE = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    static final int DESTINATION = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;

    /** Loading submits its uploads after this much, so that staging memory stays bounded. */
    private static final long MOST_STAGED_BYTES = 32 << 20;

    private static final int COPYING = VK_PIPELINE_STAGE_TRANSFER_BIT;
    private static final int VERTICES = VK_PIPELINE_STAGE_VERTEX_INPUT_BIT | VK_PIPELINE_STAGE_VERTEX_SHADER_BIT;

    private final Timeline timeline;
    private final VkImageSubresourceRange allLayers =
            VkImageSubresourceRange.create().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, VK_REMAINING_ARRAY_LAYERS);
    private final VkImageMemoryBarrier.Buffer imageBarrier = VkImageMemoryBarrier.create(1)
            .sType$Default()
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .subresourceRange(allLayers);
    private final VkMemoryBarrier.Buffer afterCopies =
            VkMemoryBarrier.create(1).sType$Default().srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT);
    private final VkClearColorValue transparent = VkClearColorValue.create();
    private final VkClearColorValue magenta =
            VkClearColorValue.create().float32(0, 1).float32(2, 1).float32(3, 1);
    private final VkImageSubresourceLayers layers =
            VkImageSubresourceLayers.create().aspectMask(VK_IMAGE_ASPECT_COLOR_BIT);
    private final VkOffset3D offset = VkOffset3D.create();
    private final VkExtent3D extent = VkExtent3D.create();
    private final VkBufferCopy.Buffer bufferCopy = VkBufferCopy.create(1);
    private final VkBufferImageCopy.Buffer pixelCopy = VkBufferImageCopy.create(1);
    private final VkImageCopy.Buffer imageCopy = VkImageCopy.create(1);

    Transfers(Timeline timeline) {
        this.timeline = timeline;
    }

    void upload(GpuBuffer buffer, MemorySegment data, long bytes) {
        bufferCopy.srcOffset(stage(data, bytes)).size(bytes);
        waitForCopies(COPYING | VERTICES, COPYING, VK_ACCESS_TRANSFER_WRITE_BIT);
        vkCmdCopyBuffer(commands(), timeline.current().scratch().handle, buffer.handle, bufferCopy);
        waitForCopies(COPYING, VERTICES, VK_ACCESS_INDEX_READ_BIT | VK_ACCESS_SHADER_READ_BIT);
    }

    void upload(GpuImage image, int layer, int x, int y, int width, int height, MemorySegment pixels) {
        region(layer, x, y, width, height).bufferOffset(stage(pixels, 4L * width * height));
        transition(image.handle, GpuImage.RESTING, DESTINATION);
        vkCmdCopyBufferToImage(commands(), timeline.current().scratch().handle, image.handle, DESTINATION, pixelCopy);
        transition(image.handle, DESTINATION, GpuImage.RESTING);
    }

    void download(GpuImage image, GpuBuffer buffer) {
        region(0, 0, 0, image.width, image.height).bufferOffset(0);
        transition(image.handle, GpuImage.RESTING, SOURCE);
        vkCmdCopyImageToBuffer(commands(), image.handle, SOURCE, buffer.handle, pixelCopy);
        transition(image.handle, SOURCE, GpuImage.RESTING);
        waitForCopies(COPYING, VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
    }

    /** Copies the top-left part of an image's first layers into one that is in the layout {@link #DESTINATION}. */
    void copy(GpuImage from, long to, int width, int height, int layerCount) {
        layers.baseArrayLayer(0).layerCount(layerCount);
        imageCopy.srcSubresource(layers).dstSubresource(layers).extent(extent.set(width, height, 1));
        transition(from.handle, GpuImage.RESTING, SOURCE);
        vkCmdCopyImage(commands(), from.handle, SOURCE, to, DESTINATION, imageCopy);
        transition(from.handle, SOURCE, GpuImage.RESTING);
    }

    /** Makes an image in the layout {@link #DESTINATION} transparent. */
    void clear(long image) {
        fill(image, transparent);
    }

    /** Makes it magenta. */
    void spoil(long image) {
        fill(image, magenta);
    }

    private void fill(long image, VkClearColorValue color) {
        vkCmdClearColorImage(commands(), image, DESTINATION, color, allLayers);
        waitForCopies(COPYING, COPYING, VK_ACCESS_TRANSFER_WRITE_BIT);
    }

    /** Changes an image's layout, after the work that the old one serves and before the work of the new. */
    void transition(long image, int from, int to) {
        imageBarrier.image(image).oldLayout(from).newLayout(to);
        imageBarrier.srcAccessMask(access(from)).dstAccessMask(access(to));
        vkCmdPipelineBarrier(commands(), stages(from), stages(to), 0, null, null, imageBarrier);
    }

    /** An undefined layout counts as copying, the stage at which a submission waits for its swapchain image. */
    private static int stages(int layout) {
        return layout == GpuImage.RESTING ? RenderPasses.STAGES : COPYING;
    }

    private static int access(int layout) {
        return switch (layout) {
            case GpuImage.RESTING -> RenderPasses.ACCESS;
            case SOURCE -> VK_ACCESS_TRANSFER_READ_BIT;
            case DESTINATION -> VK_ACCESS_TRANSFER_WRITE_BIT;
            default -> 0;
        };
    }

    private void waitForCopies(int before, int after, int access) {
        vkCmdPipelineBarrier(commands(), before, after, 0, afterCopies.dstAccessMask(access), null, null);
    }

    private VkBufferImageCopy.Buffer region(int layer, int x, int y, int width, int height) {
        return pixelCopy
                .imageSubresource(layers.baseArrayLayer(layer).layerCount(1))
                .imageOffset(offset.set(x, y, 0))
                .imageExtent(extent.set(width, height, 1));
    }

    private long stage(MemorySegment data, long bytes) {
        if (timeline.current().reserved() > MOST_STAGED_BYTES) {
            timeline.submit();
        }
        Submission submission = timeline.current();
        long at = submission.reserve(bytes);
        MemoryUtil.memCopy(data.address(), submission.scratch().mapped + at, bytes);
        return at;
    }

    private VkCommandBuffer commands() {
        return timeline.current().commands;
    }
}
