package rgame.backend.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import rgame.api.graphics.Blend;
import rgame.spi.graphics.CheckedResource;

/** A pair of shader modules, and a pipeline for each blend mode that has been used with them. */
final class VulkanProgram extends CheckedResource.Program {
    private static final int ALL_CHANNELS = 0b1111;

    private final Gpu gpu;
    private final Timeline timeline;
    private final long vertex;
    private final long fragment;
    private final long[] pipelines = new long[Blend.values().length];

    VulkanProgram(Gpu gpu, Timeline timeline, long vertex, long fragment) {
        this.gpu = gpu;
        this.timeline = timeline;
        this.vertex = vertex;
        this.fragment = fragment;
    }

    long pipeline(Blend blend, long layout, long pass) {
        if (pipelines[blend.ordinal()] == VK_NULL_HANDLE) {
            pipelines[blend.ordinal()] = create(blend, layout, pass);
        }
        return pipelines[blend.ordinal()];
    }

    private long create(Blend blend, long layout, long pass) {
        return Calls.create("create a pipeline", (stack, out) -> {
            var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(vertex);
            stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(fragment);
            stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
            var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pStages(stages)
                    .pVertexInputState(
                            VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                    .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .viewportCount(1)
                            .scissorCount(1))
                    .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .lineWidth(1))
                    .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                    .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pAttachments(blending(blend, stack)))
                    .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)))
                    .layout(layout)
                    .renderPass(pass);
            return vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, info, null, out);
        });
    }

    private static VkPipelineColorBlendAttachmentState.Buffer blending(Blend blend, MemoryStack stack) {
        return VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .blendEnable(true)
                .srcColorBlendFactor(blend == Blend.MULTIPLY ? VK_BLEND_FACTOR_DST_COLOR : VK_BLEND_FACTOR_ONE)
                .dstColorBlendFactor(
                        switch (blend) {
                            case ALPHA, MULTIPLY -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
                            case ADD -> VK_BLEND_FACTOR_ONE;
                            case SCREEN -> VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
                        })
                .srcAlphaBlendFactor(blend == Blend.ALPHA ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO)
                .dstAlphaBlendFactor(blend == Blend.ALPHA ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE)
                .colorWriteMask(ALL_CHANNELS);
    }

    @Override
    protected void free() {
        timeline.retire(() -> {
            for (long pipeline : pipelines) {
                vkDestroyPipeline(gpu.device, pipeline, null);
            }
            vkDestroyShaderModule(gpu.device, fragment, null);
        });
    }
}
