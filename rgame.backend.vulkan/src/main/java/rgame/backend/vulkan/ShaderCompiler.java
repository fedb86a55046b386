package rgame.backend.vulkan;

import static org.lwjgl.util.shaderc.Shaderc.*;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import rgame.spi.graphics.ProgramSource;
import rgame.spi.graphics.ShaderException;

/** Turns the shared GLSL into shader modules. */
final class ShaderCompiler {
    private final Gpu gpu;
    private final long compiler = shaderc_compiler_initialize();

    /** Programs share a few vertex shaders, so each is compiled once and kept. */
    private final Map<String, Long> vertexModules = new HashMap<>();

    ShaderCompiler(Gpu gpu, Cleanup cleanup) {
        this.gpu = gpu;
        cleanup.add(() -> {
            vertexModules.values().forEach(module -> vkDestroyShaderModule(gpu.device, module, null));
            shaderc_compiler_release(compiler);
        });
    }

    /** A module that this compiler owns. */
    long vertex(ProgramSource source) {
        return vertexModules.computeIfAbsent(
                source.vertex(), text -> compile(source, shaderc_vertex_shader, Bindings.VERTEX_PRELUDE + text));
    }

    /** A module that the caller owns. */
    long fragment(ProgramSource source) {
        return compile(source, shaderc_fragment_shader, Bindings.FRAGMENT_PRELUDE + source.fragment());
    }

    private long compile(ProgramSource source, int kind, String text) {
        // A shader may be larger than the stack, where the binding would put a String.
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        ByteBuffer encoded = BufferUtils.createByteBuffer(bytes.length).put(0, bytes);
        long result;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            result = shaderc_compile_into_spv(compiler, encoded, kind, stack.UTF8("0"), stack.UTF8("main"), 0);
        } finally {
            Reference.reachabilityFence(encoded);
        }
        try {
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new ShaderException(source, String.valueOf(shaderc_result_get_error_message(result)));
            }
            ByteBuffer code = Objects.requireNonNull(shaderc_result_get_bytes(result));
            return Calls.create("load a shader", (stack, out) -> {
                var info =
                        VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
                return vkCreateShaderModule(gpu.device, info, null, out);
            });
        } finally {
            shaderc_result_release(result);
        }
    }
}
