package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.*;
import static rgame.spi.graphics.DrawUniforms.INDICES_PER_RECORD;

import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;
import rgame.spi.graphics.DrawList;

/**
 * Keeps a software driver's cores busy. Mesa's sorts every triangle of a submission on one thread before its other
 * threads start to fill any, and finishes one submission before it begins the next. Writing a timestamp makes it hand
 * over what it has sorted, so that the two overlap.
 */
final class SoftwarePacer {
    /** Each handing over costs a pass over the whole target. */
    private static final int LEAST_RECORDS_BETWEEN_MARKS = 8192;

    /** Mesa keeps only 64 sorted scenes, and a frame with many more marks than that takes up to twice as long. */
    private static final int MOST_MARKS = 40;

    private final long timestamps;
    private int recordsBetweenMarks;
    private int marks;
    private int records;

    SoftwarePacer(Gpu gpu, Cleanup cleanup) {
        timestamps = Calls.create("create a query pool", (stack, out) -> {
            var info = VkQueryPoolCreateInfo.calloc(stack).sType$Default().queryType(VK_QUERY_TYPE_TIMESTAMP);
            return vkCreateQueryPool(gpu.device, info.queryCount(MOST_MARKS), null, out);
        });
        cleanup.add(() -> vkDestroyQueryPool(gpu.device, timestamps, null));
    }

    static boolean suits(Adapter adapter) {
        return adapter.properties().deviceType() == VK_PHYSICAL_DEVICE_TYPE_CPU
                && adapter.properties().limits().timestampComputeAndGraphics();
    }

    /** Call it outside a render pass. */
    void beginFrame(VkCommandBuffer commands, DrawList frame) {
        long total = 0;
        for (int i = 0; i < frame.commandCount(); i++) {
            total += frame.command(i).count;
        }
        recordsBetweenMarks = (int) Math.max(LEAST_RECORDS_BETWEEN_MARKS, Math.ceilDiv(total, MOST_MARKS));
        vkCmdResetQueryPool(commands, timestamps, 0, MOST_MARKS);
        marks = records = 0;
    }

    /** Draws records that the bound state is ready for. */
    void draw(VkCommandBuffer commands, int count) {
        for (int done = 0; done < count; ) {
            int piece = Math.min(count - done, recordsBetweenMarks - records);
            vkCmdDrawIndexed(commands, piece * INDICES_PER_RECORD, 1, done * INDICES_PER_RECORD, 0, 0);
            done += piece;
            records = (records + piece) % recordsBetweenMarks;
            if (records == 0) {
                vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps, marks++);
            }
        }
    }
}
