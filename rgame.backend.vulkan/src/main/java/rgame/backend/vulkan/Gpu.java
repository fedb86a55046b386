package rgame.backend.vulkan;

import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK11.*;

import java.util.ArrayList;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;

/** The logical device, its one queue and its memory allocator. */
final class Gpu {
    final Adapter adapter;
    final VkDevice device;
    final VkQueue queue;
    final long allocator;

    /** How much of a buffer a texel view can cover. */
    final long maxTexelBytes;

    Gpu(Instance instance, Adapter adapter, Cleanup cleanup) {
        this.adapter = adapter;
        maxTexelBytes =
                Integer.toUnsignedLong(adapter.properties().limits().maxTexelBufferElements()) * GpuBuffer.TEXEL_BYTES;
        var extensions = new ArrayList<String>();
        if (instance.surface != VK_NULL_HANDLE) {
            extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        }
        // A device that lists this, as MoltenVK does, must have it enabled.
        if (Instance.has(adapter.extensions(), VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
            extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            var info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(adapter.queueFamily())
                            .pQueuePriorities(stack.floats(1)))
                    .ppEnabledExtensionNames(Instance.names(stack, extensions));
            Calls.check(vkCreateDevice(adapter.handle(), info, null, out), "open " + adapter.name());
            device = new VkDevice(out.get(0), adapter.handle(), info, VK_API_VERSION_1_1);
            cleanup.add(() -> vkDestroyDevice(device, null));

            vkGetDeviceQueue(device, adapter.queueFamily(), 0, out);
            queue = new VkQueue(out.get(0), device);

            var allocatorInfo = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance.handle)
                    .physicalDevice(adapter.handle())
                    .device(device)
                    .vulkanApiVersion(VK_API_VERSION_1_1)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance.handle, device));
            Calls.check(vmaCreateAllocator(allocatorInfo, out), "create an allocator");
            allocator = out.get(0);
            cleanup.add(() -> vmaDestroyAllocator(allocator));
        }
    }

    long createSemaphore() {
        return Calls.create(
                "create a semaphore",
                (stack, out) -> vkCreateSemaphore(
                        device, VkSemaphoreCreateInfo.calloc(stack).sType$Default(), null, out));
    }
}
