package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;

import java.lang.foreign.MemorySegment;
import rgame.spi.graphics.CheckedResource;

/** A texture or, if its image has a framebuffer, a target. */
final class VulkanTexture extends CheckedResource.Texture {
    private final Gpu gpu;
    private final Timeline timeline;
    private final Transfers transfers;
    private final boolean spoiled;
    private GpuImage image;

    /** If {@code spoiled}, undefined pixels are magenta: a software driver has zeros there, and a GPU has anything. */
    VulkanTexture(Gpu gpu, Timeline timeline, Transfers transfers, GpuImage image, int layers, boolean spoiled) {
        super(image.width, image.height, layers);
        this.gpu = gpu;
        this.timeline = timeline;
        this.transfers = transfers;
        this.image = image;
        this.spoiled = spoiled;
        prepare(image);
        transfers.transition(image.handle, Transfers.DESTINATION, GpuImage.RESTING);
    }

    private void prepare(GpuImage fresh) {
        transfers.transition(fresh.handle, VK_IMAGE_LAYOUT_UNDEFINED, Transfers.DESTINATION);
        if (fresh.framebuffer != 0) {
            transfers.clear(fresh.handle);
        } else if (spoiled) {
            transfers.spoil(fresh.handle);
        }
    }

    GpuImage image() {
        return image;
    }

    @Override
    protected void grow(int height, int layers) {
        var larger = new GpuImage(gpu, width(), height, layers, null);
        prepare(larger);
        transfers.copy(image, larger.handle, width(), height(), layers());
        transfers.transition(larger.handle, Transfers.DESTINATION, GpuImage.RESTING);
        free();
        image = larger;
    }

    @Override
    protected void write(int layer, int x, int y, int width, int height, MemorySegment pixels) {
        transfers.upload(image, layer, x, y, width, height, pixels);
    }

    @Override
    protected void free() {
        timeline.retire(image::free);
    }
}
