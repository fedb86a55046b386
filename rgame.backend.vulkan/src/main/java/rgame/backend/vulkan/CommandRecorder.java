package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkViewport;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.DrawUniforms;

/** Turns a frame's commands into Vulkan's. Every argument is made once, so that a frame allocates nothing. */
final class CommandRecorder {
    private final RenderPasses passes;
    private final Bindings bindings;
    private final GpuBuffer indices;
    private final @Nullable SoftwarePacer pacer;
    private final MemorySegment uniforms = Arena.ofAuto().allocate(DrawUniforms.BYTES, Integer.BYTES);
    private final VkClearValue.Buffer clearValues = VkClearValue.create(1);
    private final VkClearValue clearValue = clearValues.get(0);
    private final VkClearColorValue clearColor = clearValue.color();
    private final VkClearAttachment.Buffer clearAttachment =
            VkClearAttachment.create(1).aspectMask(VK_IMAGE_ASPECT_COLOR_BIT);
    private final VkClearRect.Buffer clearRect = VkClearRect.create(1).layerCount(1);
    private final VkRenderPassBeginInfo passInfo =
            VkRenderPassBeginInfo.create().sType$Default().pClearValues(clearValues);
    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D area = VkRect2D.create();
    private final VkOffset2D areaOffset = area.offset();
    private final VkExtent2D areaExtent = area.extent();

    CommandRecorder(Gpu gpu, RenderPasses passes, Transfers transfers, Cleanup cleanup) {
        this.passes = passes;
        pacer = SoftwarePacer.suits(gpu.adapter) ? new SoftwarePacer(gpu, cleanup) : null;
        bindings = new Bindings(gpu, cleanup);
        indices = new GpuBuffer(gpu, GpuBuffer.Use.INDICES, DrawUniforms.INDEX_BYTES);
        cleanup.add(indices::free);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment data = arena.allocate(DrawUniforms.INDEX_BYTES, Short.BYTES);
            DrawUniforms.writeIndices(data);
            transfers.upload(indices, data, data.byteSize());
        }
    }

    void record(DrawList frame, GpuImage screen, Submission submission) {
        VkCommandBuffer commands = submission.commands;
        long streams = submission.fill(frame);
        if (pacer != null) {
            pacer.beginFrame(commands, frame);
        }
        vkCmdBindIndexBuffer(commands, indices.handle, 0, VK_INDEX_TYPE_UINT16);
        setClearColor(frame.clearColor());
        beginPass(commands, screen, passes.clearing);
        GpuImage open = screen;
        DrawCommand last = null;
        for (int i = 0; i < frame.commandCount(); i++) {
            DrawCommand command = frame.command(i);
            GpuImage target = command.target instanceof VulkanTexture texture ? texture.image() : screen;
            if (target != open) {
                vkCmdEndRenderPass(commands);
                beginPass(commands, target, passes.keeping);
                open = target;
            }
            areaOffset.set(command.clipX, command.clipY);
            areaExtent.set(command.clipWidth, command.clipHeight);
            nvkCmdSetScissor(commands, 0, 1, area.address());
            if (command.clear) {
                setClearColor(command.clearColor);
                vkCmdClearAttachments(commands, clearAttachment.clearValue(clearValue), clearRect.rect(area));
            }
            if (command.count > 0) {
                bind(submission, command, last, streams);
                int first = command.first + (command.buffer == null ? frame.streamStart(command.stream) : 0);
                draw(commands, command, first, target);
                last = command;
            }
        }
        vkCmdEndRenderPass(commands);
    }

    private void beginPass(VkCommandBuffer commands, GpuImage target, long pass) {
        areaOffset.set(0, 0);
        areaExtent.set(target.width, target.height);
        passInfo.renderPass(pass).framebuffer(target.framebuffer).renderArea(area);
        vkCmdBeginRenderPass(commands, passInfo, VK_SUBPASS_CONTENTS_INLINE);
        vkCmdSetViewport(commands, 0, viewport.width(target.width).height(target.height));
    }

    private void bind(Submission submission, DrawCommand command, @Nullable DrawCommand last, long streams) {
        if (last == null || last.program != command.program || last.blend != command.blend) {
            long pipeline =
                    ((VulkanProgram) command.program).pipeline(command.blend, bindings.pipelineLayout, passes.keeping);
            vkCmdBindPipeline(submission.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        }
        if (last == null
                || last.buffer != command.buffer
                || last.texture != command.texture
                || last.filter != command.filter
                || last.inputs != command.inputs) {
            bindings.bind(submission, command, command.buffer instanceof VulkanBuffer kept ? kept.view() : streams);
        }
    }

    private void draw(VkCommandBuffer commands, DrawCommand command, int first, GpuImage target) {
        for (int done = 0; done < command.count; done += DrawUniforms.MAX_RECORDS) {
            int count = Math.min(command.count - done, DrawUniforms.MAX_RECORDS);
            DrawUniforms.write(uniforms, command, first + done, target.width, target.height);
            nvkCmdPushConstants(
                    commands,
                    bindings.pipelineLayout,
                    VK_SHADER_STAGE_VERTEX_BIT,
                    0,
                    DrawUniforms.BYTES,
                    uniforms.address());
            if (pacer == null) {
                vkCmdDrawIndexed(commands, count * DrawUniforms.INDICES_PER_RECORD, 1, 0, 0, 0);
            } else {
                pacer.draw(commands, count);
            }
        }
    }

    private void setClearColor(int color) {
        for (int channel = 0; channel < 4; channel++) {
            clearColor.float32(channel, ((color >> (24 - 8 * channel)) & 255) / 255f);
        }
    }
}
