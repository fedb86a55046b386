package rgame.backend.vulkan;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.lwjgl.vulkan.VK10.*;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import rgame.api.graphics.Pixels;
import rgame.spi.graphics.CheckedDevice;
import rgame.spi.graphics.CheckedResource;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.ProgramSource;

/** One Vulkan device as a graphics device. */
final class VulkanDevice extends CheckedDevice {
    private final Instance instance;
    private final Gpu gpu;
    private final Cleanup cleanup;
    private final int maxTextureSize;
    private final int maxTextureLayers;
    private final @Nullable Swapchain swapchain;
    private final RenderPasses passes;
    private final Timeline timeline;
    private final Transfers transfers;
    private final ShaderCompiler compiler;
    private final CommandRecorder recorder;
    private GpuImage screen;

    /** Whether a frame is recorded and not yet submitted, which waits so that presenting can join it. */
    private boolean framePending;

    VulkanDevice(Instance instance, Gpu gpu, Cleanup cleanup) {
        this.instance = instance;
        this.gpu = gpu;
        this.cleanup = cleanup;
        VkPhysicalDeviceLimits limits = gpu.adapter.properties().limits();
        int largestTarget = Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight());
        maxTextureSize = Math.min(Math.min(limits.maxImageDimension2D(), largestTarget), Pixels.MAX_SIDE);
        maxTextureLayers = limits.maxImageArrayLayers();
        swapchain = instance.surface == VK_NULL_HANDLE ? null : new Swapchain(gpu, instance, cleanup);
        passes = new RenderPasses(
                gpu, swapchain == null ? VK_FORMAT_R8G8B8A8_UNORM : swapchain.drawingFormat(), cleanup);
        timeline = new Timeline(gpu, cleanup);
        transfers = new Transfers(timeline);
        compiler = new ShaderCompiler(gpu, cleanup);
        recorder = new CommandRecorder(gpu, passes, transfers, cleanup);
        screen = new GpuImage(gpu, 1, 1, 1, passes);
    }

    @Override
    public String description() {
        return "Vulkan " + gpu.adapter.version() + " on " + gpu.adapter.name();
    }

    @Override
    public int maxTextureSize() {
        return maxTextureSize;
    }

    @Override
    public int maxTextureLayers() {
        return maxTextureLayers;
    }

    @Override
    public void setVsync(boolean vsync) {
        if (swapchain != null) {
            swapchain.setVsync(vsync);
        }
    }

    @Override
    protected long maxRecordBytes() {
        return gpu.maxTexelBytes;
    }

    @Override
    protected CheckedResource.Texture newTexture(int width, int height, int layers, boolean target) {
        var image = new GpuImage(gpu, width, height, layers, target ? passes : null);
        return new VulkanTexture(gpu, timeline, transfers, image, layers, instance.validates);
    }

    @Override
    protected CheckedResource.Buffer newBuffer() {
        return new VulkanBuffer(gpu, timeline, transfers);
    }

    @Override
    protected CheckedResource.Program newProgram(ProgramSource source) {
        return new VulkanProgram(gpu, timeline, compiler.vertex(source), compiler.fragment(source));
    }

    @Override
    protected void draw(DrawList frame) {
        if (framePending) {
            timeline.submit();
        }
        if (screen.width != frame.width() || screen.height != frame.height()) {
            var resized = new GpuImage(gpu, frame.width(), frame.height(), 1, passes);
            timeline.retire(screen::free);
            screen = resized;
        }
        recorder.record(frame, screen, timeline.current());
        framePending = true;
    }

    @Override
    protected void read(MemorySegment out) {
        var buffer = new GpuBuffer(gpu, GpuBuffer.Use.READBACK, 4L * screen.width * screen.height);
        transfers.download(screen, buffer);
        framePending = false;
        timeline.submit().await();
        MemoryUtil.memCopy(buffer.mapped, out.address(), buffer.size);
        buffer.free();
        if (passes.format == VK_FORMAT_B8G8R8A8_UNORM) {
            for (long at = 0; at < buffer.size; at += 4) {
                byte blue = out.get(JAVA_BYTE, at);
                out.set(JAVA_BYTE, at, out.get(JAVA_BYTE, at + 2));
                out.set(JAVA_BYTE, at + 2, blue);
            }
        }
    }

    @Override
    protected void show() {
        framePending = false;
        if (swapchain == null) {
            timeline.submit();
        } else {
            swapchain.show(screen, timeline, transfers);
        }
        instance.throwFindings();
    }

    @Override
    protected void shutDown() {
        vkDeviceWaitIdle(gpu.device);
        screen.free();
        cleanup.run();
        instance.throwFindings();
    }
}
