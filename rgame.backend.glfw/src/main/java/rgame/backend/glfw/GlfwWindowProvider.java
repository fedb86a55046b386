package rgame.backend.glfw;

import rgame.spi.ProviderException;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowProvider;
import rgame.spi.window.WindowSettings;

/** Opens real windows through GLFW. */
public final class GlfwWindowProvider implements WindowProvider {
    /** For {@link java.util.ServiceLoader}. */
    public GlfwWindowProvider() {}

    @Override
    public boolean supports(SurfaceKind kind) {
        return kind != SurfaceKind.NONE;
    }

    @Override
    public PlatformWindow open(WindowSettings settings) {
        if (!supports(settings.surfaceKind())) {
            throw new ProviderException("A GLFW window needs an OpenGL or a Vulkan surface");
        }
        GlfwLibrary.acquire();
        try {
            return new GlfwWindow(settings);
        } catch (RuntimeException e) {
            GlfwLibrary.release();
            throw e;
        }
    }
}
