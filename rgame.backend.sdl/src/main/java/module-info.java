import org.jspecify.annotations.NullMarked;

/** Gamepads through SDL3. */
@NullMarked
module rgame.backend.sdl {
    requires rgame.spi;
    requires org.lwjgl.natives;
    requires org.lwjgl.sdl;
    requires org.lwjgl.sdl.natives;

    provides rgame.spi.window.AlertProvider with
            rgame.backend.sdl.SdlAlertProvider;
    provides rgame.spi.gamepad.GamepadProvider with
            rgame.backend.sdl.SdlGamepadProvider;
}
