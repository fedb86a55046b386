package rgame.spi.graphics;

/** Something that a {@link GraphicsDevice} made. Only that device can use it. */
public sealed interface DeviceResource permits DeviceTexture, DeviceBuffer, DeviceProgram {}
