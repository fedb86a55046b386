package rgame.spi.gamepad;

import rgame.api.input.Device;

/** Something that can shake a pad. */
@FunctionalInterface
public interface Rumbler {
    /** Runs a pad's heavy and light motors, each from 0 to 1, in place of any earlier call. An absent pad ignores it. */
    void rumble(Device device, double heavy, double light, double seconds);
}
