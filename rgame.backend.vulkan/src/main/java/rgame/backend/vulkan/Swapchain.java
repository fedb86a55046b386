package rgame.backend.vulkan;

import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSurface.VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_NOT_READY;
import static org.lwjgl.vulkan.VK10.VK_TIMEOUT;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/**
 * Shows finished frames in a window. A frame is drawn into an image of its own and copied, so it never depends on a
 * swapchain that the window system may take away, or on a size that has changed since the frame was built.
 */
final class Swapchain {
    /** Copying moves bytes as they are, so an sRGB format does as well as a plain one. */
    private static final int[] FORMATS = {
        VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R8G8B8A8_SRGB
    };

    /** A window that nobody can see may never give an image back, and the game must go on. */
    private static final long LONGEST_WAIT_NANOS = 100_000_000;

    private final Gpu gpu;
    private final long surface;
    private final boolean wayland;
    private final int format;
    private final LongBuffer handle = BufferUtils.createLongBuffer(1);
    private final LongBuffer waitFor = BufferUtils.createLongBuffer(1);
    private final IntBuffer index = BufferUtils.createIntBuffer(1);
    private final VkPresentInfoKHR presentInfo = VkPresentInfoKHR.create()
            .sType$Default()
            .pWaitSemaphores(waitFor)
            .swapchainCount(1)
            .pSwapchains(handle)
            .pImageIndices(index);
    private LongBuffer images = LongBuffer.allocate(0);

    /** One for each image, not each frame in flight: only getting an image back shows that its semaphore is free. */
    private long[] presentable = {};

    private int width;
    private int height;
    private int frameWidth;
    private int frameHeight;
    private boolean vsync = true;
    private boolean stale = true;

    Swapchain(Gpu gpu, Instance instance, Cleanup cleanup) {
        this.gpu = gpu;
        surface = instance.surface;
        wayland = instance.handle.getCapabilities().VK_KHR_wayland_surface;
        VkSurfaceFormatKHR.Buffer offered = Calls.list(
                "list the window's formats",
                VkSurfaceFormatKHR::create,
                (count, out) -> vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.adapter.handle(), surface, count, out));
        format = IntStream.of(FORMATS)
                .filter(wanted -> offered.stream()
                        .anyMatch(each ->
                                each.format() == wanted && each.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the window has no format of 8 bits a channel"));
        if ((capabilities().supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
            throw new IllegalStateException("the window's images cannot be copied into");
        }
        cleanup.add(this::free);
    }

    /** The format whose bytes lie in the window's order. */
    int drawingFormat() {
        boolean bgra = format == VK_FORMAT_B8G8R8A8_UNORM || format == VK_FORMAT_B8G8R8A8_SRGB;
        return bgra ? VK_FORMAT_B8G8R8A8_UNORM : VK_FORMAT_R8G8B8A8_UNORM;
    }

    void setVsync(boolean vsync) {
        stale |= vsync != this.vsync;
        this.vsync = vsync;
    }

    /** Submits what is recorded, and shows the frame if the window can take it. */
    void show(GpuImage frame, Timeline timeline, Transfers transfers) {
        stale |= frame.width != frameWidth || frame.height != frameHeight;
        frameWidth = frame.width;
        frameHeight = frame.height;
        long acquired = timeline.current().acquired;
        boolean ready = acquire(acquired);
        if (!ready && stale) {
            // This rebuilds a swapchain that the first try found out of date, so a resize drops no frame.
            ready = acquire(acquired);
        }
        if (!ready) {
            timeline.submit();
            return;
        }
        long image = images.get(index.get(0));
        transfers.transition(image, VK_IMAGE_LAYOUT_UNDEFINED, Transfers.DESTINATION);
        if (frame.width < width || frame.height < height) {
            transfers.clear(image);
        }
        transfers.copy(frame, image, Math.min(frame.width, width), Math.min(frame.height, height), 1);
        transfers.transition(image, Transfers.DESTINATION, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        waitFor.put(0, presentable[index.get(0)]);
        timeline.submit(waitFor.get(0));
        succeeded(vkQueuePresentKHR(gpu.queue, presentInfo), "present a frame");
    }

    private boolean acquire(long semaphore) {
        if (stale && !rebuild()) {
            return false;
        }
        int result =
                vkAcquireNextImageKHR(gpu.device, handle.get(0), LONGEST_WAIT_NANOS, semaphore, VK_NULL_HANDLE, index);
        return result != VK_TIMEOUT && result != VK_NOT_READY && succeeded(result, "get an image of the window");
    }

    private boolean succeeded(int result, String work) {
        stale |= result != VK_SUCCESS;
        if (result == VK_ERROR_OUT_OF_DATE_KHR) {
            return false;
        }
        Calls.check(result, work);
        return true;
    }

    /** Returns false while the window has no size. */
    private boolean rebuild() {
        VkSurfaceCapabilitiesKHR limits = capabilities();
        VkExtent2D least = limits.minImageExtent();
        VkExtent2D most = limits.maxImageExtent();
        // On Wayland the swapchain decides the window's size, and the current extent is -1.
        boolean free = limits.currentExtent().width() == -1;
        width = free
                ? Math.clamp(frameWidth, least.width(), most.width())
                : limits.currentExtent().width();
        height = free
                ? Math.clamp(frameHeight, least.height(), most.height())
                : limits.currentExtent().height();
        if (width == 0 || height == 0) {
            return false;
        }
        Calls.check(vkQueueWaitIdle(gpu.queue), "finish its frames");
        long replacement = create(limits);
        free();
        handle.put(0, replacement);
        images = Calls.list(
                "list the window's images",
                BufferUtils::createLongBuffer,
                (count, out) -> vkGetSwapchainImagesKHR(gpu.device, replacement, count, out));
        presentable = LongStream.generate(gpu::createSemaphore)
                .limit(images.capacity())
                .toArray();
        stale = false;
        return true;
    }

    private long create(VkSurfaceCapabilitiesKHR limits) {
        int mostImages = limits.maxImageCount() == 0 ? Integer.MAX_VALUE : limits.maxImageCount();
        boolean upright = (limits.supportedTransforms() & VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR) != 0;
        return Calls.create("create a swapchain", (stack, out) -> {
            var info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(Math.clamp(3, limits.minImageCount(), mostImages))
                    .imageFormat(format)
                    .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .imageExtent(extent -> extent.set(width, height))
                    .imageArrayLayers(1)
                    .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                    // Any other value promises that the frame is already turned to suit the display.
                    .preTransform(upright ? VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR : limits.currentTransform())
                    // The lowest bit is the opaque mode.
                    .compositeAlpha(Integer.lowestOneBit(limits.supportedCompositeAlpha()))
                    .presentMode(presentMode())
                    .clipped(true)
                    .oldSwapchain(handle.get(0));
            return vkCreateSwapchainKHR(gpu.device, info, null, out);
        });
    }

    private int presentMode() {
        IntBuffer offered = Calls.list(
                "list the window's modes",
                BufferUtils::createIntBuffer,
                (count, out) -> vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.adapter.handle(), surface, count, out));
        // On Wayland FIFO blocks for as long as the window is out of sight. Mailbox does not tear either.
        IntStream wanted = !vsync
                ? IntStream.of(VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR)
                : wayland ? IntStream.of(VK_PRESENT_MODE_MAILBOX_KHR) : IntStream.empty();
        return wanted.filter(mode -> IntStream.range(0, offered.capacity()).anyMatch(i -> offered.get(i) == mode))
                .findFirst()
                .orElse(VK_PRESENT_MODE_FIFO_KHR);
    }

    private VkSurfaceCapabilitiesKHR capabilities() {
        VkSurfaceCapabilitiesKHR limits = VkSurfaceCapabilitiesKHR.create();
        Calls.check(
                vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.adapter.handle(), surface, limits), "measure the window");
        return limits;
    }

    private void free() {
        vkDestroySwapchainKHR(gpu.device, handle.get(0), null);
        for (long semaphore : presentable) {
            vkDestroySemaphore(gpu.device, semaphore, null);
        }
        presentable = new long[0];
    }
}
