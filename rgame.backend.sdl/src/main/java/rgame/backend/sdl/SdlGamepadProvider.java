package rgame.backend.sdl;

import rgame.spi.gamepad.GamepadProvider;
import rgame.spi.gamepad.Gamepads;

/** Reads pads through SDL3, which knows their layouts, paddles and motors. */
public final class SdlGamepadProvider implements GamepadProvider {
    /** For {@link java.util.ServiceLoader}. */
    public SdlGamepadProvider() {}

    @Override
    public String name() {
        return "sdl";
    }

    @Override
    public Gamepads open() {
        return new SdlGamepads();
    }
}
