package rgame.backend.headless;

import rgame.api.input.Device;
import rgame.spi.gamepad.GamepadProvider;
import rgame.spi.gamepad.Gamepads;
import rgame.spi.input.InputSink;

/** Never finds a pad, so that replays and tests are the only source of them. */
public final class NullGamepadProvider implements GamepadProvider {
    /** For {@link java.util.ServiceLoader}. */
    public NullGamepadProvider() {}

    @Override
    public String name() {
        return "null";
    }

    @Override
    public Gamepads open() {
        return new NoPads();
    }

    private static final class NoPads implements Gamepads {
        @Override
        public void poll(InputSink sink) {}

        @Override
        public void awaitReady() {}

        @Override
        public void rumble(Device device, double heavy, double light, double seconds) {}

        @Override
        public void close() {}
    }
}
