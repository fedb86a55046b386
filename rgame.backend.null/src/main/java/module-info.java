import org.jspecify.annotations.NullMarked;

/** Every kind of provider, with no device behind it. */
@NullMarked
module rgame.backend.headless {
    requires rgame.spi;

    provides rgame.spi.audio.AudioProvider with
            rgame.backend.headless.NullAudioProvider;
    provides rgame.spi.graphics.GraphicsProvider with
            rgame.backend.headless.NullGraphicsProvider;
    provides rgame.spi.window.WindowProvider with
            rgame.backend.headless.NullWindowProvider;
    provides rgame.spi.gamepad.GamepadProvider with
            rgame.backend.headless.NullGamepadProvider;
}
