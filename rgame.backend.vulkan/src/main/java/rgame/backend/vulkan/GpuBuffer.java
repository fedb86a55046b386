package rgame.backend.vulkan;

import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_HOST;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;

/** A buffer with its memory. */
final class GpuBuffer {
    /** What a buffer is for, which decides where it lives. */
    enum Use {
        FRAME_RECORDS(VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT, VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        KEPT_RECORDS(VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, 0),
        INDICES(VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, 0),
        SCRATCH(
                VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT,
                VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        READBACK(VK_BUFFER_USAGE_TRANSFER_DST_BIT, VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        private final int usage;
        private final int hostAccess;

        Use(int usage, int hostAccess) {
            this.usage = usage;
            this.hostAccess = hostAccess;
        }
    }

    static final int TEXEL_BYTES = 2 * Integer.BYTES;

    final long handle;
    final long size;

    /** The address of its coherent mapping, if its use is one that the host touches. */
    final long mapped;

    /** Its texel view, if it holds records. */
    final long view;

    private final Gpu gpu;
    private final long allocation;

    GpuBuffer(Gpu gpu, Use use, long size) {
        this.gpu = gpu;
        this.size = size;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // Left to choose, VMA would stage uploads in the 256 MB of a graphics card that the host can reach.
            var memory = VmaAllocationCreateInfo.calloc(stack)
                    .usage(use == Use.SCRATCH ? VMA_MEMORY_USAGE_AUTO_PREFER_HOST : VMA_MEMORY_USAGE_AUTO);
            if (use.hostAccess != 0) {
                memory.flags(use.hostAccess | VMA_ALLOCATION_CREATE_MAPPED_BIT)
                        .requiredFlags(VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            }
            var info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(use.usage);
            LongBuffer buffer = stack.mallocLong(1);
            PointerBuffer out = stack.mallocPointer(1);
            VmaAllocationInfo result = VmaAllocationInfo.calloc(stack);
            Calls.check(vmaCreateBuffer(gpu.allocator, info, memory, buffer, out, result), "create a buffer");
            handle = buffer.get(0);
            allocation = out.get(0);
            mapped = result.pMappedData();
        }
        view = (use.usage & VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT) == 0 ? VK_NULL_HANDLE : createView();
    }

    private long createView() {
        return Calls.create(
                "create a buffer view",
                (stack, out) -> vkCreateBufferView(
                        gpu.device,
                        VkBufferViewCreateInfo.calloc(stack)
                                .sType$Default()
                                .buffer(handle)
                                .format(VK_FORMAT_R32G32_UINT)
                                .range(Math.min(size - size % TEXEL_BYTES, gpu.maxTexelBytes)),
                        null,
                        out));
    }

    void free() {
        vkDestroyBufferView(gpu.device, view, null);
        vmaDestroyBuffer(gpu.allocator, handle, allocation);
    }
}
