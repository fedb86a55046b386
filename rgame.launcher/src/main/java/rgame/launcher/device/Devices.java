package rgame.launcher.device;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.launcher.support.Closer;
import rgame.spi.ProviderException;
import rgame.spi.gamepad.Gamepads;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.GraphicsProvider;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowSettings;

/**
 * The devices that one game runs on.
 *
 * @param backend the name of the graphics provider
 */
public record Devices(String backend, PlatformWindow window, GraphicsDevice graphics, Gamepads gamepads, Closer closer)
        implements AutoCloseable {

    /**
     * Starts the named backend or else the first that works.
     *
     * @param window what window to open, given the kind of surface that it needs
     * @throws ProviderException with each backend's reason, if none starts
     */
    public static Devices open(
            Providers providers,
            @Nullable String backend,
            boolean windowed,
            Function<SurfaceKind, WindowSettings> window) {
        NativeSetup.chooseMemoryBackend();
        Map<String, List<String>> backendsByReason = new LinkedHashMap<>();
        for (GraphicsProvider graphics : providers.graphics()) {
            if (backend == null ? graphics.priority() >= 0 : graphics.name().equals(backend)) {
                try {
                    return open(providers, graphics, windowed, window);
                } catch (ProviderException e) {
                    backendsByReason
                            .computeIfAbsent(String.valueOf(e.getMessage()), _ -> new ArrayList<>())
                            .add(graphics.name());
                }
            }
        }
        if (backendsByReason.isEmpty()) {
            throw Providers.missing("rgame-backend-" + (backend == null ? "gl" : backend));
        }
        StringBuilder message = new StringBuilder();
        backendsByReason.forEach((reason, names) -> message.append("Cannot start ")
                .append(String.join(" or ", names))
                .append(": ")
                .append(reason)
                .append('\n'));
        if (message.indexOf("--backend null") < 0) {
            message.append(
                    windowed
                            ? "With no display, use --offscreen to draw all the same, or --backend null to use no device."
                            : "--backend null runs the game with no device.");
        }
        throw new ProviderException(message.toString().strip());
    }

    private static Devices open(
            Providers providers,
            GraphicsProvider provider,
            boolean windowed,
            Function<SurfaceKind, WindowSettings> settings) {
        Closer closer = new Closer();
        try {
            SurfaceKind kind = windowed ? provider.surfaceKind() : SurfaceKind.NONE;
            PlatformWindow window = closer.add(providers.windowFor(kind).open(settings.apply(kind)));
            GraphicsDevice graphics = closer.add(windowed ? provider.open(window.surface()) : provider.openOffscreen());
            Gamepads gamepads = closer.add(providers.gamepadsFor(windowed).open());
            return new Devices(provider.name(), window, graphics, gamepads, closer);
        } catch (RuntimeException e) {
            closer.closeAfter(e);
            throw e;
        }
    }

    @Override
    public void close() {
        closer.close();
    }
}
