package rgame.backend.vulkan;

import org.jspecify.annotations.Nullable;
import rgame.spi.ProviderException;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.GraphicsProvider;
import rgame.spi.graphics.Surface;
import rgame.spi.graphics.SurfaceKind;

/**
 * Vulkan 1.1. It prefers a discrete GPU, then an integrated one, then software. The system property {@code
 * rgame.vulkan.device} limits the choice to devices whose name contains its value.
 */
public final class VulkanProvider implements GraphicsProvider {
    /** For the service loader. */
    public VulkanProvider() {}

    @Override
    public String name() {
        return "vulkan";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public SurfaceKind surfaceKind() {
        return SurfaceKind.VULKAN;
    }

    @Override
    public GraphicsDevice open(Surface surface) {
        return start((Surface.Vulkan) surface);
    }

    @Override
    public GraphicsDevice openOffscreen() {
        return start(null);
    }

    private static GraphicsDevice start(Surface.@Nullable Vulkan window) {
        var cleanup = new Cleanup();
        try {
            var instance = new Instance(window, Boolean.getBoolean(VALIDATE), cleanup);
            Adapter adapter = Adapter.choose(instance, System.getProperty("rgame.vulkan.device", ""));
            return new VulkanDevice(instance, new Gpu(instance, adapter, cleanup), cleanup);
        } catch (LinkageError | IllegalStateException | ProviderException e) {
            cleanup.run();
            throw ProviderException.cannotStart(
                    e,
                    "Install or update the graphics driver (on Debian and Ubuntu: libvulkan1 and mesa-vulkan-drivers;"
                            + " on macOS: MoltenVK), or try --backend gl.");
        }
    }
}
