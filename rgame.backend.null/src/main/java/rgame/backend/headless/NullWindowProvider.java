package rgame.backend.headless;

import rgame.spi.ProviderException;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowProvider;
import rgame.spi.window.WindowSettings;

/** Windows that are not there, for headless and offscreen runs. */
public final class NullWindowProvider implements WindowProvider {
    /** For {@link java.util.ServiceLoader}. */
    public NullWindowProvider() {}

    @Override
    public boolean supports(SurfaceKind kind) {
        return kind == SurfaceKind.NONE;
    }

    @Override
    public PlatformWindow open(WindowSettings settings) {
        if (!supports(settings.surfaceKind())) {
            throw new ProviderException("The null window has no " + settings.surfaceKind() + " surface");
        }
        return new NullWindow(settings.width(), settings.height());
    }
}
