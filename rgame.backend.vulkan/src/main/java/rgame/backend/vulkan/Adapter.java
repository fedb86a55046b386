package rgame.backend.vulkan;

import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK11.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A physical device.
 *
 * @param queueFamily the family that can both draw and present, or -1
 */
record Adapter(
        VkPhysicalDevice handle,
        VkPhysicalDeviceProperties properties,
        VkExtensionProperties.Buffer extensions,
        int queueFamily) {

    /** The best device that can do the job, among those whose name contains {@code wanted}. */
    static Adapter choose(Instance instance, String wanted) {
        PointerBuffer handles = Calls.list(
                "list its devices",
                BufferUtils::createPointerBuffer,
                (count, out) -> vkEnumeratePhysicalDevices(instance.handle, count, out));
        List<Adapter> usable = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (int i = 0; i < handles.capacity(); i++) {
            Adapter adapter = describe(new VkPhysicalDevice(handles.get(i), instance.handle), instance.surface);
            String fault = adapter.fault(wanted, instance.surface != VK_NULL_HANDLE);
            if (fault.isEmpty()) {
                usable.add(adapter);
            } else {
                refusals.add(adapter.name() + " " + fault);
            }
        }
        return usable.stream()
                .min(Comparator.comparingInt(Adapter::rank))
                .orElseThrow(() -> new IllegalStateException(
                        refusals.isEmpty() ? "Vulkan's drivers found no device" : String.join("; ", refusals)));
    }

    private static Adapter describe(VkPhysicalDevice handle, long surface) {
        VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
        vkGetPhysicalDeviceProperties(handle, properties);
        VkExtensionProperties.Buffer extensions = Calls.list(
                "list a device's extensions",
                VkExtensionProperties::create,
                (count, out) -> vkEnumerateDeviceExtensionProperties(handle, (String) null, count, out));
        return new Adapter(handle, properties, extensions, findQueueFamily(handle, surface));
    }

    private static int findQueueFamily(VkPhysicalDevice handle, long surface) {
        VkQueueFamilyProperties.Buffer families =
                Calls.list("list a device's queues", VkQueueFamilyProperties::create, (count, out) -> {
                    vkGetPhysicalDeviceQueueFamilyProperties(handle, count, out);
                    return VK_SUCCESS;
                });
        for (int family = 0; family < families.capacity(); family++) {
            int[] presents = {surface == VK_NULL_HANDLE ? VK_TRUE : VK_FALSE};
            if (surface != VK_NULL_HANDLE) {
                vkGetPhysicalDeviceSurfaceSupportKHR(handle, family, surface, presents);
            }
            if (presents[0] == VK_TRUE && (families.get(family).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0) {
                return family;
            }
        }
        return -1;
    }

    String name() {
        return properties.deviceNameString();
    }

    String version() {
        return VK_API_VERSION_MAJOR(properties.apiVersion()) + "." + VK_API_VERSION_MINOR(properties.apiVersion());
    }

    private String fault(String wanted, boolean windowed) {
        if (!name().toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT))) {
            return "does not match rgame.vulkan.device=" + wanted;
        }
        if (properties.apiVersion() < VK_API_VERSION_1_1) {
            return "has Vulkan " + version() + ", and 1.1 is needed";
        }
        if (queueFamily < 0 || (windowed && !Instance.has(extensions, VK_KHR_SWAPCHAIN_EXTENSION_NAME))) {
            return windowed ? "cannot draw into this window" : "cannot draw";
        }
        return "";
    }

    private int rank() {
        return switch (properties.deviceType()) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 0;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 1;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> 3;
            default -> 2;
        };
    }
}
