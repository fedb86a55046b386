package rgame.spi.gamepad;

/** A gamepad backend, found by {@link java.util.ServiceLoader}. Constructing one loads no native library. */
public interface GamepadProvider {
    /** A short name: {@code sdl} or {@code null}. */
    String name();

    /** Starts watching for pads. It returns at once: a slow library loads in the background. */
    Gamepads open();
}
