package rgame.spi.window;

import rgame.spi.graphics.SurfaceKind;

/** A window backend, found by {@link java.util.ServiceLoader}. Constructing one loads no native library. */
public interface WindowProvider {
    /** Whether {@link #open} can make a surface of this kind, which is how a provider is chosen. */
    boolean supports(SurfaceKind kind);

    /**
     * Opens a window, hidden until {@link PlatformWindow#show}, so that trying one backend after another does not
     * flicker.
     *
     * @throws rgame.spi.ProviderException if it cannot
     */
    PlatformWindow open(WindowSettings settings);
}
