package rgame.launcher.device;

import java.util.List;
import java.util.ServiceLoader;
import rgame.spi.ProviderException;
import rgame.spi.gamepad.GamepadProvider;
import rgame.spi.graphics.GraphicsProvider;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.window.WindowProvider;

/**
 * The backends to choose among.
 *
 * @param graphics the graphics providers, in the order to try them
 */
public record Providers(List<GraphicsProvider> graphics, List<WindowProvider> windows, List<GamepadProvider> gamepads) {
    /** The name of each kind's provider that needs no device. */
    public static final String NULL = "null";

    /** Puts the graphics providers in order. */
    public Providers {
        // An AOT cache keeps plain lambdas, but not those inside Comparator.comparing.
        graphics = graphics.stream()
                .sorted((one, other) -> Integer.compare(other.priority(), one.priority()))
                .toList();
    }

    /** Those on the module path or class path. */
    public static Providers installed() {
        return new Providers(all(GraphicsProvider.class), all(WindowProvider.class), all(GamepadProvider.class));
    }

    /** The installed providers of a kind. */
    public static <T> List<T> all(Class<T> kind) {
        return ServiceLoader.load(kind, kind.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /** What {@code --backend} takes. */
    public List<String> backendNames() {
        return graphics.stream().map(GraphicsProvider::name).toList();
    }

    WindowProvider windowFor(SurfaceKind kind) {
        return windows.stream()
                .filter(provider -> provider.supports(kind))
                .findFirst()
                .orElseThrow(() -> missing(kind == SurfaceKind.NONE ? "rgame-backend-null" : "rgame-backend-glfw"));
    }

    /** Real pads for a window, where they are installed. A run with none must not feel what is plugged in. */
    GamepadProvider gamepadsFor(boolean windowed) {
        return gamepads.stream()
                .filter(provider -> windowed && !provider.name().equals(NULL))
                .findFirst()
                .or(() -> gamepads.stream()
                        .filter(provider -> provider.name().equals(NULL))
                        .findFirst())
                .orElseThrow(() -> missing(windowed ? "rgame-backend-sdl" : "rgame-backend-null"));
    }

    /** What to throw when a backend's jar is not there. */
    public static ProviderException missing(String artifact) {
        return new ProviderException("A backend is not installed. Add " + artifact + " to the game's dependencies.");
    }
}
