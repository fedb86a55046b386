package rgame.spi.graphics;

/** A compiled pair of shaders. */
public non-sealed interface DeviceProgram extends DeviceResource {}
