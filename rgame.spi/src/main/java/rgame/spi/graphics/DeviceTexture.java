package rgame.spi.graphics;

/** An array texture or a render target. */
public non-sealed interface DeviceTexture extends DeviceResource {
    /** The width in pixels. */
    int width();

    /** The height in pixels. */
    int height();
}
