package rgame.backend.vulkan;

import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.spi.graphics.CheckedResource;

/** Records in the device's own memory, which is reused while they fit. */
final class VulkanBuffer extends CheckedResource.Buffer {
    private final Gpu gpu;
    private final Timeline timeline;
    private final Transfers transfers;
    private @Nullable GpuBuffer memory;

    VulkanBuffer(Gpu gpu, Timeline timeline, Transfers transfers) {
        this.gpu = gpu;
        this.timeline = timeline;
        this.transfers = transfers;
    }

    long view() {
        return Objects.requireNonNull(memory).view;
    }

    @Override
    protected void write(MemorySegment records, long bytes) {
        if (memory == null || memory.size < bytes) {
            // One that has grown once is likely to grow again.
            var larger = new GpuBuffer(gpu, GpuBuffer.Use.KEPT_RECORDS, memory == null ? bytes : 2 * bytes);
            free();
            memory = larger;
        }
        transfers.upload(memory, records, bytes);
    }

    @Override
    protected void free() {
        if (memory != null) {
            timeline.retire(memory::free);
        }
    }
}
