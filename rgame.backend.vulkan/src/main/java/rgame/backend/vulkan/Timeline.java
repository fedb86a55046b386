package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * The ring of submissions. Uploads and drawing go into the same command buffer in the order that they were asked for,
 * and the only wait is for the submission that the ring has come round to.
 */
final class Timeline {
    private static final int FRAMES_IN_FLIGHT = 2;

    private final Gpu gpu;
    private final Submission[] ring = new Submission[FRAMES_IN_FLIGHT];
    private final PointerBuffer commands = BufferUtils.createPointerBuffer(1);
    private final LongBuffer waitFor = BufferUtils.createLongBuffer(1);
    private final IntBuffer waitStage = BufferUtils.createIntBuffer(1).put(0, VK_PIPELINE_STAGE_TRANSFER_BIT);
    private final LongBuffer signal = BufferUtils.createLongBuffer(1);
    private final VkSubmitInfo info = VkSubmitInfo.create()
            .sType$Default()
            .pCommandBuffers(commands)
            .pWaitSemaphores(waitFor)
            .pWaitDstStageMask(waitStage)
            .pSignalSemaphores(signal);
    private int index;
    private boolean recording;

    Timeline(Gpu gpu, Cleanup cleanup) {
        this.gpu = gpu;
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new Submission(gpu);
            cleanup.add(ring[i]::free);
        }
    }

    /** The submission being recorded. */
    Submission current() {
        if (!recording) {
            ring[index].begin();
            recording = true;
        }
        return ring[index];
    }

    /** Destroys something once everything recorded so far has run. It never waits, so a lost device can still close. */
    void retire(Runnable destroy) {
        ring[recording ? index : Math.floorMod(index - 1, ring.length)].retired.add(destroy);
    }

    Submission submit() {
        return submit(VK_NULL_HANDLE);
    }

    /** Submits what was recorded. Given a semaphore to signal, it also waits for its swapchain image. */
    Submission submit(long presentable) {
        Submission submission = current();
        recording = false;
        index = (index + 1) % ring.length;
        int semaphores = presentable == VK_NULL_HANDLE ? 0 : 1;
        commands.put(0, submission.commands.address());
        waitFor.put(0, submission.acquired);
        signal.put(0, presentable);
        info.waitSemaphoreCount(semaphores);
        MemoryUtil.memPutInt(info.address() + VkSubmitInfo.SIGNALSEMAPHORECOUNT, semaphores);
        Calls.check(vkEndCommandBuffer(submission.commands), "end commands");
        Calls.check(vkResetFences(gpu.device, submission.fence), "reset a fence");
        Calls.check(vkQueueSubmit(gpu.queue, info, submission.fence.get(0)), "submit a frame");
        return submission;
    }
}
