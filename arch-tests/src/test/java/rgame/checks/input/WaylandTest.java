package rgame.checks.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.input.KeyCode;
import rgame.api.window.ScaleMode;
import rgame.api.window.Window;
import rgame.checks.Requirements;
import rgame.checks.command.Java;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.spi.graphics.GraphicsProvider;

/** A game on a Wayland desktop of the test's own, which has no keyboard, a HiDPI monitor and a plain one. */
class WaylandTest {
    private static final String DESKTOP = """
            xwayland disable
            swaybg_command -
            output HEADLESS-1 resolution 800x600 scale 2
            output HEADLESS-2 resolution 500x200
            for_window [app_id="Tour"] floating enable
            exec echo "$WAYLAND_DISPLAY $SWAYSOCK"
            """;

    @TempDir
    Path folder;

    private Process compositor;
    private String display;
    private String remoteControl;

    /** Prints what it sees as it goes to the second monitor, covers that, and is put out of sight. */
    static final class Tour extends Node2D {
        private int ticksOutOfSight = -1;

        @Override
        protected void onAdd() {
            System.out.println("label " + system(Window.class).label(KeyCode.W));
        }

        @Override
        protected void onUpdate(double dt) {
            Window window = system(Window.class);
            if (ticksOutOfSight >= 0) {
                if (++ticksOutOfSight == 40) window.quit();
            } else if (window.isFullscreen() && window.width() != 160) {
                System.out.println("monitor " + window.monitor() + " is " + window.width() + "x" + window.height());
                swaymsg("[app_id=Tour] move scratchpad");
                ticksOutOfSight = 0;
            } else if (!window.isFullscreen() && swaymsg("-t", "get_tree").contains("\"app_id\": \"Tour\"")) {
                window.setMonitor(1);
                window.setFullscreen(true);
            }
        }

        private static String swaymsg(String... arguments) {
            var command = new ArrayList<>(List.of("swaymsg"));
            command.addAll(List.of(arguments));
            try {
                byte[] answer =
                        new ProcessBuilder(command).start().getInputStream().readAllBytes();
                return new String(answer, StandardCharsets.UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        public static void main(String[] args) {
            System.setProperty(GraphicsProvider.VALIDATE, "true");
            Game.of(Tour::new)
                    .caption("Tour")
                    .size(160, 120)
                    .scaleMode(ScaleMode.DISABLED)
                    .run(args);
        }
    }

    @BeforeEach
    void startDesktop() throws IOException {
        var command = new ArrayList<String>();
        if (System.getProperty("user.name").equals("root")) {
            // Sway does not run as root.
            command.addAll(List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"));
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
        Path settings = Files.writeString(folder.resolve("sway.conf"), DESKTOP);
        command.addAll(List.of("sway", "--unsupported-gpu", "-c", settings.toString()));
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK"));
        builder.environment()
                .putAll(Map.of(
                        "XDG_RUNTIME_DIR", folder.toString(),
                        "WLR_BACKENDS", "headless",
                        "WLR_HEADLESS_OUTPUTS", "2",
                        "WLR_RENDERER", "pixman"));
        try {
            compositor = builder.start();
            String[] sockets =
                    compositor.inputReader().lines().findFirst().orElse("").split(" ", 2);
            if (sockets.length < 2) throw new IOException("it quit");
            display = sockets[0];
            remoteControl = sockets[1];
        } catch (IOException e) {
            throw Requirements.missingDevice("This test needs sway: " + e.getMessage());
        }
    }

    @AfterEach
    void stopDesktop() throws InterruptedException {
        if (compositor != null) {
            compositor.destroy();
            compositor.waitFor();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gl", "vulkan"})
    void aGameNamesKeysPicksItsMonitorAndPlaysOnOutOfSight(String backend) {
        Java.Result result = Java.main(folder, Tour.class, "--backend", backend)
                .with("WAYLAND_DISPLAY", display)
                .with("XDG_SESSION_TYPE", "wayland")
                .with("SWAYSOCK", remoteControl)
                .run();
        assertEquals(0, result.status(), result.err());
        assertTrue(result.out().contains("label W\nmonitor 1 is 500x200\n"), result.out());
    }
}
