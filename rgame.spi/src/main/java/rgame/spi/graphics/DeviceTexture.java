package rgame.spi.graphics;

/** An array texture or a render target. */
public non-sealed interface DeviceTexture extends DeviceResource {}
