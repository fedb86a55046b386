package rgame.backend.vulkan;

import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK11.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;
import rgame.spi.graphics.Surface;

/** The Vulkan instance, the window's surface if there is one, and what the validation layer has found. */
final class Instance {
    private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

    final VkInstance handle;

    /** {@code VK_NULL_HANDLE} when there is no window. */
    final long surface;

    final boolean validates;

    private final List<String> findings = new CopyOnWriteArrayList<>();

    Instance(Surface.@Nullable Vulkan window, boolean validate, Cleanup cleanup) {
        validates = validate;
        handle = create(window == null ? List.of() : window.instanceExtensions(), validate);
        cleanup.add(() -> vkDestroyInstance(handle, null));
        if (validate) {
            listen(cleanup);
        }
        surface = window == null ? VK_NULL_HANDLE : window.createSurface(handle.address());
        if (window != null) {
            cleanup.add(() -> vkDestroySurfaceKHR(handle, surface, null));
        }
    }

    private static VkInstance create(List<String> windowExtensions, boolean validate) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var extensions = new ArrayList<>(windowExtensions);
            var info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pEngineName(stack.UTF8("rgame"))
                            .apiVersion(VK_API_VERSION_1_1));
            VkExtensionProperties.Buffer offered = Calls.list(
                    "list its extensions",
                    VkExtensionProperties::create,
                    (count, out) -> vkEnumerateInstanceExtensionProperties((String) null, count, out));
            // Without this, the loader hides MoltenVK.
            if (has(offered, VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
                info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            if (validate) {
                extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
                extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
                info.ppEnabledLayerNames(names(stack, List.of(VALIDATION_LAYER)))
                        .pNext(VkValidationFeaturesEXT.calloc(stack)
                                .sType$Default()
                                .pEnabledValidationFeatures(
                                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            }
            info.ppEnabledExtensionNames(names(stack, extensions));
            PointerBuffer out = stack.mallocPointer(1);
            int result = vkCreateInstance(info, null, out);
            if (result == VK_ERROR_LAYER_NOT_PRESENT) {
                throw new IllegalStateException("validation needs " + VALIDATION_LAYER + ", which is not installed");
            }
            Calls.check(result, "create an instance");
            return new VkInstance(out.get(0), info);
        }
    }

    static boolean has(VkExtensionProperties.Buffer extensions, String name) {
        return extensions.stream().anyMatch(each -> each.extensionNameString().equals(name));
    }

    static PointerBuffer names(MemoryStack stack, List<String> names) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }

    private void listen(Cleanup cleanup) {
        var callback = VkDebugUtilsMessengerCallbackEXT.create((_, _, data, _) -> {
            findings.add(String.valueOf(VkDebugUtilsMessengerCallbackDataEXT.npMessageString(data)));
            return VK_FALSE;
        });
        cleanup.add(callback::free);
        long messenger = Calls.create(
                "listen to the validation layer",
                (stack, out) -> vkCreateDebugUtilsMessengerEXT(
                        handle,
                        VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                                .sType$Default()
                                .messageSeverity(VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                                        | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                                .pfnUserCallback(callback),
                        null,
                        out));
        cleanup.add(() -> vkDestroyDebugUtilsMessengerEXT(handle, messenger, null));
    }

    /** Throws what the layer has reported since the last call. A callback cannot throw it itself. */
    void throwFindings() {
        if (!findings.isEmpty()) {
            String report = String.join("\n", findings);
            findings.clear();
            throw new IllegalStateException("Vulkan validation failed:\n" + report);
        }
    }
}
