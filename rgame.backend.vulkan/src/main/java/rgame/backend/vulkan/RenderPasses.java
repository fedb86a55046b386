package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDependency;
import org.lwjgl.vulkan.VkSubpassDescription;

/** The two compatible passes that draw into the screen and targets. Each is ordered against every other use. */
final class RenderPasses {
    /** The stages in which a pass touches images. */
    static final int STAGES = VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT | VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;

    /** The ways in which it does. */
    static final int ACCESS =
            VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;

    final int format;
    final long clearing;
    final long keeping;

    RenderPasses(Gpu gpu, int format, Cleanup cleanup) {
        this.format = format;
        clearing = create(gpu, VK_ATTACHMENT_LOAD_OP_CLEAR, VK_IMAGE_LAYOUT_UNDEFINED, cleanup);
        keeping = create(gpu, VK_ATTACHMENT_LOAD_OP_LOAD, GpuImage.RESTING, cleanup);
    }

    private long create(Gpu gpu, int loadOp, int initialLayout, Cleanup cleanup) {
        long pass = Calls.create("create a render pass", (stack, out) -> {
            var attachment = VkAttachmentDescription.calloc(1, stack)
                    .format(format)
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .loadOp(loadOp)
                    .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
                    .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                    .stencilStoreOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                    .initialLayout(initialLayout)
                    .finalLayout(GpuImage.RESTING);
            var subpass = VkSubpassDescription.calloc(1, stack)
                    .colorAttachmentCount(1)
                    .pColorAttachments(
                            VkAttachmentReference.calloc(1, stack).layout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL));
            int written = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
            var dependencies = VkSubpassDependency.calloc(2, stack);
            dependencies.get(0).set(VK_SUBPASS_EXTERNAL, 0, STAGES, STAGES, written, ACCESS, 0);
            dependencies.get(1).set(0, VK_SUBPASS_EXTERNAL, STAGES, STAGES, written, ACCESS, 0);
            var info = VkRenderPassCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(attachment)
                    .pSubpasses(subpass)
                    .pDependencies(dependencies);
            return vkCreateRenderPass(gpu.device, info, null, out);
        });
        cleanup.add(() -> vkDestroyRenderPass(gpu.device, pass, null));
        return pass;
    }
}
