package rgame.cli.machine;

import org.jspecify.annotations.Nullable;
import rgame.launcher.device.Devices;
import rgame.launcher.device.Providers;
import rgame.spi.window.WindowSettings;

/** Tries the machine's devices the way that a game opens them. */
final class Probes {
    private Probes() {}

    /**
     * Opens a backend, in a window that stays hidden or in none, and describes its device.
     *
     * @param backend null for the first that starts
     * @throws rgame.spi.ProviderException if it does not start
     */
    static String graphics(@Nullable String backend, boolean windowed) {
        try (Devices devices = Devices.open(
                Providers.installed(), backend, windowed, kind -> new WindowSettings("rgame", 64, 64, false, kind))) {
            return devices.graphics().description();
        }
    }

    /** A failure's cause, less the advice that follows it. */
    static String reason(Throwable failure) {
        return String.valueOf(failure.getMessage())
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^Cannot start [a-z ]+: ", "")
                .replaceFirst(" Use --offscreen.*", "");
    }
}
