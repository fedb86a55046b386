package rgame.spi.graphics;

/** A graphics backend, found by {@link java.util.ServiceLoader}. Constructing one loads no native library. */
public interface GraphicsProvider {
    /** A system property: while it is true, devices open with the driver's own checks on, and throw what those find. */
    String VALIDATE = "rgame.graphics.validate";

    /** The name that {@code --backend} takes. */
    String name();

    /** With no flag, providers are tried from the highest priority down. One below zero is only ever chosen by name. */
    int priority();

    /** The kind of surface that {@link #open} needs a window to have. */
    SurfaceKind surfaceKind();

    /**
     * Opens a device that draws into a window.
     *
     * @throws rgame.spi.ProviderException if it cannot
     */
    GraphicsDevice open(Surface surface);

    /**
     * Opens a device that needs no display.
     *
     * @throws rgame.spi.ProviderException if it cannot
     */
    GraphicsDevice openOffscreen();
}
