package rgame.spi.graphics;

/** Records that stay on the device. */
public non-sealed interface DeviceBuffer extends DeviceResource {}
