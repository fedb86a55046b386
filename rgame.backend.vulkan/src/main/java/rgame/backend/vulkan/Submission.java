package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.Records;

/** One frame in flight: a command buffer, and everything that must stay untouched until its fence signals. */
final class Submission {
    private static final long LEAST_BYTES = 1 << 16;

    /** A scratch buffer that loading made larger than this is not kept. */
    private static final long MOST_KEPT_BYTES = 8 << 20;

    /** The strictest alignment that a device may ask of a uniform buffer. */
    private static final long ALIGNMENT = 256;

    final VkCommandBuffer commands;
    final LongBuffer fence = BufferUtils.createLongBuffer(1);

    /** Signals when the swapchain image that this submission fills is free. */
    final long acquired;

    /** What was destroyed while this was recorded, which earlier frames may still be using. */
    final Cleanup retired = new Cleanup();

    private final Gpu gpu;
    private final long commandPool;
    private final VkCommandBufferBeginInfo beginInfo =
            VkCommandBufferBeginInfo.create().sType$Default().flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    private GpuBuffer records;
    private GpuBuffer scratch;
    private long scratchUsed;
    private long reserved;
    private long[] descriptorPools = {};
    private int setsUsed;

    Submission(Gpu gpu) {
        this.gpu = gpu;
        commandPool = Calls.create("create a command pool", (stack, out) -> {
            var info = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
            return vkCreateCommandPool(gpu.device, info.queueFamilyIndex(gpu.adapter.queueFamily()), null, out);
        });
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            var info = VkCommandBufferAllocateInfo.calloc(stack).sType$Default().commandPool(commandPool);
            Calls.check(vkAllocateCommandBuffers(gpu.device, info.commandBufferCount(1), out), "allocate commands");
            commands = new VkCommandBuffer(out.get(0), gpu.device);
        }
        long signalled = Calls.create("create a fence", (stack, out) -> {
            var info = VkFenceCreateInfo.calloc(stack).sType$Default().flags(VK_FENCE_CREATE_SIGNALED_BIT);
            return vkCreateFence(gpu.device, info, null, out);
        });
        fence.put(0, signalled);
        acquired = gpu.createSemaphore();
        records = new GpuBuffer(gpu, GpuBuffer.Use.FRAME_RECORDS, LEAST_BYTES);
        scratch = new GpuBuffer(gpu, GpuBuffer.Use.SCRATCH, LEAST_BYTES);
    }

    void await() {
        Calls.check(vkWaitForFences(gpu.device, fence, true, -1), "finish a frame");
    }

    /** Waits for its last use, and starts recording afresh. */
    void begin() {
        await();
        retired.run();
        if (scratch.size > MOST_KEPT_BYTES) {
            scratch.free();
            scratch = new GpuBuffer(gpu, GpuBuffer.Use.SCRATCH, LEAST_BYTES);
        }
        for (long pool : descriptorPools) {
            vkResetDescriptorPool(gpu.device, pool, 0);
        }
        scratchUsed = reserved = setsUsed = 0;
        Calls.check(vkResetCommandPool(gpu.device, commandPool, 0), "reset commands");
        Calls.check(vkBeginCommandBuffer(commands, beginInfo), "begin commands");
    }

    /** Copies in a frame's streams, one after another, and returns their texel view. */
    long fill(DrawList frame) {
        long needed = (long) frame.streamStart(DrawList.STREAMS) * Records.BYTES;
        if (needed > records.size) {
            var larger = new GpuBuffer(gpu, GpuBuffer.Use.FRAME_RECORDS, needed + needed / 2);
            retired.add(records::free);
            records = larger;
        }
        for (int stream = 0; stream < DrawList.STREAMS; stream++) {
            long bytes = (long) frame.recordCount(stream) * Records.BYTES;
            if (bytes > 0) {
                long offset = (long) frame.streamStart(stream) * Records.BYTES;
                MemoryUtil.memCopy(frame.stream(stream).address(), records.mapped + offset, bytes);
            }
        }
        return records.view;
    }

    /** Sets bytes aside in {@link #scratch}, which may become another buffer, and returns their offset. */
    long reserve(long bytes) {
        if (bytes > scratch.size - scratchUsed) {
            var larger = new GpuBuffer(gpu, GpuBuffer.Use.SCRATCH, Math.max(bytes, 2 * scratch.size));
            retired.add(scratch::free);
            scratch = larger;
            scratchUsed = 0;
        }
        long offset = scratchUsed;
        scratchUsed += Math.ceilDiv(bytes, ALIGNMENT) * ALIGNMENT;
        reserved += bytes;
        return offset;
    }

    GpuBuffer scratch() {
        return scratch;
    }

    /** How many bytes have been set aside since recording began. */
    long reserved() {
        return reserved;
    }

    /** A descriptor pool with room for the one set that the caller then takes. */
    long poolForOneSet() {
        int index = setsUsed++ / Bindings.SETS_PER_POOL;
        if (index == descriptorPools.length) {
            descriptorPools = Arrays.copyOf(descriptorPools, index + 1);
            descriptorPools[index] = Bindings.createPool(gpu);
        }
        return descriptorPools[index];
    }

    void free() {
        vkDestroyCommandPool(gpu.device, commandPool, null);
        for (long pool : descriptorPools) {
            vkDestroyDescriptorPool(gpu.device, pool, null);
        }
        retired.run();
        records.free();
        scratch.free();
        vkDestroySemaphore(gpu.device, acquired, null);
        vkDestroyFence(gpu.device, fence.get(0), null);
    }
}
