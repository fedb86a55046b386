package rgame.cli.machine;

import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rgame.launcher.device.Providers;
import rgame.spi.ProviderException;
import rgame.spi.audio.AudioDevice;
import rgame.spi.audio.AudioProvider;
import rgame.spi.gamepad.GamepadProvider;
import rgame.spi.gamepad.Gamepads;

/** {@code rgame doctor}. It reports, and so succeeds whatever it finds. */
@Command(name = "doctor", description = "Says which providers start on this machine, and why the others do not.")
public final class DoctorCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    private DoctorCommand() {}

    @Override
    public Integer call() {
        var out = spec.commandLine().getOut();
        out.println("Java " + Runtime.version() + " in " + System.getProperty("java.home") + ", on "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch") + "\n");
        Providers providers = Providers.installed();
        boolean window = false;
        boolean picture = false;
        for (String backend : providers.backendNames()) {
            if (backend.equals(Providers.NULL)) {
                report("graphics", backend, () -> Probes.graphics(backend, false));
            } else {
                window |= report("graphics", backend + " in a glfw window", () -> Probes.graphics(backend, true));
                picture |= report("graphics", backend + " offscreen", () -> Probes.graphics(backend, false));
            }
        }
        for (AudioProvider audio : Providers.all(AudioProvider.class)) {
            report("audio", audio.name(), () -> describe(audio));
        }
        for (GamepadProvider pads : providers.gamepads()) {
            report("gamepads", pads.name(), () -> describe(pads));
        }
        out.println(
                window
                        ? "\nGames can open a window here."
                        : picture
                                ? "\nGames cannot open a window here. They run with --offscreen or --backend null."
                                : "\nGames run here only with --backend null. To draw, install a graphics driver, such as Mesa.");
        return ExitCode.OK;
    }

    private boolean report(String kind, String provider, Supplier<String> probe) {
        boolean starts = true;
        String detail;
        try {
            detail = probe.get();
        } catch (ProviderException | LinkageError e) {
            starts = false;
            detail = Probes.reason(e);
        }
        spec.commandLine()
                .getOut()
                .printf(Locale.ROOT, "%-9s %-24s %-4s %s%n", kind, provider, starts ? "ok" : "no", detail);
        return starts;
    }

    private static String describe(AudioProvider provider) {
        try (AudioDevice device = provider.open()
                .orElseThrow(() -> new ProviderException("There is no sound device, so games are silent."))) {
            return device.description();
        }
    }

    private static String describe(GamepadProvider provider) {
        try (Gamepads pads = provider.open()) {
            pads.awaitReady();
            return provider.name().equals(Providers.NULL) ? "no device" : "watching for pads";
        }
    }
}
