package rgame.backend.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;
import rgame.api.graphics.Filter;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawUniforms;
import rgame.spi.graphics.ProgramInputs;

/**
 * The one layout that every program has, with its GLSL. Descriptor sets last for one submission, so none ever points
 * at a resource that has since been replaced.
 */
final class Bindings {
    static final int SETS_PER_POOL = 256;

    static final String VERTEX_PRELUDE = """
            #version 450
            #define RG_VARYING(n) layout(location = n)
            #define RG_VERTEX gl_VertexIndex
            layout(binding = 0) uniform usamplerBuffer rg_records;
            layout(push_constant) uniform RgDraw { uvec4 rg_draw[3]; };
            """;

    static final String FRAGMENT_PRELUDE = """
            #version 450
            #define RG_VARYING(n) layout(location = n)
            // A material's function has the name of a keyword of Metal's, which an older MoltenVK passes on as it is.
            #define fragment rg_fragment
            layout(binding = 1) uniform sampler2DArray rg_texture0;
            layout(binding = 2) uniform sampler2DArray rg_texture1;
            layout(binding = 3) uniform sampler2DArray rg_texture2;
            layout(binding = 4) uniform sampler2DArray rg_texture3;
            layout(binding = 5) uniform RgValues { vec4 rg_values[16]; };
            """;

    private static final int RECORDS = 0;
    private static final int FIRST_TEXTURE = 1;
    private static final int VALUES = FIRST_TEXTURE + 1 + ProgramInputs.TEXTURES;
    private static final int COUNT = VALUES + 1;
    private static final int VALUES_BYTES = ProgramInputs.VECTORS * 4 * Float.BYTES;

    final long pipelineLayout;

    private final Gpu gpu;
    private final long nearest;
    private final long linear;

    // The arguments of each call are made once, so that a frame allocates nothing.
    private final LongBuffer setLayout = BufferUtils.createLongBuffer(1);
    private final LongBuffer set = BufferUtils.createLongBuffer(1);
    private final LongBuffer recordsView = BufferUtils.createLongBuffer(1);
    private final VkDescriptorSetAllocateInfo allocation = VkDescriptorSetAllocateInfo.create();
    private final VkDescriptorImageInfo.Buffer images = VkDescriptorImageInfo.create(1 + ProgramInputs.TEXTURES);
    private final VkDescriptorBufferInfo.Buffer values = VkDescriptorBufferInfo.create(1);
    private final VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.create(COUNT);

    Bindings(Gpu gpu, Cleanup cleanup) {
        this.gpu = gpu;
        nearest = createSampler(VK_FILTER_NEAREST, cleanup);
        linear = createSampler(VK_FILTER_LINEAR, cleanup);
        setLayout.put(0, createSetLayout());
        cleanup.add(() -> vkDestroyDescriptorSetLayout(gpu.device, setLayout.get(0), null));
        pipelineLayout = createPipelineLayout();
        cleanup.add(() -> vkDestroyPipelineLayout(gpu.device, pipelineLayout, null));

        allocation.sType$Default().pSetLayouts(setLayout);
        for (int binding = 0; binding < COUNT; binding++) {
            VkWriteDescriptorSet write = writes.get(binding);
            write.sType$Default()
                    .dstBinding(binding)
                    .descriptorType(type(binding))
                    .descriptorCount(1);
            switch (binding) {
                case RECORDS -> write.pTexelBufferView(recordsView);
                case VALUES -> write.pBufferInfo(values.range(VALUES_BYTES));
                default ->
                    write.pImageInfo(images.slice(binding - FIRST_TEXTURE, 1).imageLayout(GpuImage.RESTING));
            }
        }
    }

    private static int type(int binding) {
        return switch (binding) {
            case RECORDS -> VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
            case VALUES -> VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
            default -> VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        };
    }

    /** Binds what a command reads. */
    void bind(Submission submission, DrawCommand command, long records) {
        recordsView.put(0, records);
        setTexture(0, command.texture, command.filter);
        // Even what the program never reads is bound: some drivers walk the whole set.
        ProgramInputs inputs = command.inputs;
        for (int i = 0; i < ProgramInputs.TEXTURES; i++) {
            DeviceTexture texture = inputs == null ? null : inputs.textures[i];
            setTexture(
                    1 + i,
                    texture == null ? command.texture : texture,
                    inputs == null ? command.filter : inputs.filters[i]);
        }
        long offset = 0;
        if (inputs != null) {
            offset = submission.reserve(VALUES_BYTES);
            MemoryUtil.memCopy(inputs.values, submission.scratch().mapped + offset);
        }
        values.buffer(submission.scratch().handle).offset(offset);
        allocation.descriptorPool(submission.poolForOneSet());
        Calls.check(vkAllocateDescriptorSets(gpu.device, allocation, set), "allocate descriptors");
        for (int i = 0; i < COUNT; i++) {
            VkWriteDescriptorSet.ndstSet(writes.address(i), set.get(0));
        }
        nvkUpdateDescriptorSets(gpu.device, COUNT, writes.address(), 0, NULL);
        nvkCmdBindDescriptorSets(
                submission.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelineLayout, 0, 1, memAddress(set), 0, NULL);
    }

    private void setTexture(int index, DeviceTexture texture, Filter filter) {
        VkDescriptorImageInfo.nimageView(images.address(index), ((VulkanTexture) texture).image().view);
        VkDescriptorImageInfo.nsampler(images.address(index), filter == Filter.LINEAR ? linear : nearest);
    }

    static long createPool(Gpu gpu) {
        return Calls.create("create a descriptor pool", (stack, out) -> {
            var sizes = VkDescriptorPoolSize.calloc(COUNT, stack);
            for (int binding = 0; binding < COUNT; binding++) {
                sizes.get(binding).set(type(binding), SETS_PER_POOL);
            }
            var info = VkDescriptorPoolCreateInfo.calloc(stack).sType$Default().maxSets(SETS_PER_POOL);
            return vkCreateDescriptorPool(gpu.device, info.pPoolSizes(sizes), null, out);
        });
    }

    private long createSetLayout() {
        return Calls.create("create a descriptor layout", (stack, out) -> {
            var bindings = VkDescriptorSetLayoutBinding.calloc(COUNT, stack);
            for (int binding = 0; binding < COUNT; binding++) {
                bindings.get(binding)
                        .binding(binding)
                        .descriptorType(type(binding))
                        .descriptorCount(1)
                        .stageFlags(binding == RECORDS ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT);
            }
            var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default();
            return vkCreateDescriptorSetLayout(gpu.device, info.pBindings(bindings), null, out);
        });
    }

    private long createPipelineLayout() {
        return Calls.create("create a pipeline layout", (stack, out) -> {
            var info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(setLayout)
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK_SHADER_STAGE_VERTEX_BIT)
                            .size(DrawUniforms.BYTES));
            return vkCreatePipelineLayout(gpu.device, info, null, out);
        });
    }

    private long createSampler(int filter, Cleanup cleanup) {
        long sampler = Calls.create("create a sampler", (stack, out) -> {
            var info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter)
                    .minFilter(filter)
                    // Every texture has one level. Mesa's software driver skips choosing it only if this is above 0.
                    .maxLod(VK_LOD_CLAMP_NONE)
                    .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                    .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE);
            return vkCreateSampler(gpu.device, info, null, out);
        });
        cleanup.add(() -> vkDestroySampler(gpu.device, sampler, null));
        return sampler;
    }
}
