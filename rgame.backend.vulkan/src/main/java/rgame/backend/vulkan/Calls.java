package rgame.backend.vulkan;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/** The three shapes of a Vulkan call: one that can fail, one that creates a handle, and one that lists. */
final class Calls {
    private Calls() {}

    static void check(int result, String work) {
        if (result < 0) {
            throw new IllegalStateException("Vulkan could not " + work + ": " + explain(result));
        }
    }

    /** Runs a call that may use the stack for its arguments and writes one handle. */
    static long create(String work, ToIntBiFunction<MemoryStack, LongBuffer> call) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            check(call.applyAsInt(stack, handle), work);
            return handle.get(0);
        }
    }

    /** Asks for the count, then for the items. Lists can outgrow the stack, so {@code allocate} should not use it. */
    static <B> B list(String work, IntFunction<B> allocate, BiFunction<IntBuffer, @Nullable B, Integer> call) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.callocInt(1);
            check(call.apply(count, null), work);
            B items = allocate.apply(count.get(0));
            check(call.apply(count, items), work);
            return items;
        }
    }

    private static String explain(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "out of memory";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "out of graphics memory";
            case VK_ERROR_INITIALIZATION_FAILED -> "the driver failed to start";
            case VK_ERROR_DEVICE_LOST -> "the device was lost";
            case VK_ERROR_EXTENSION_NOT_PRESENT -> "the driver lacks an extension";
            case VK_ERROR_INCOMPATIBLE_DRIVER -> "no driver for Vulkan 1.1 is installed";
            case VK_ERROR_SURFACE_LOST_KHR -> "the window's surface was lost";
            default -> "error " + result;
        };
    }
}
