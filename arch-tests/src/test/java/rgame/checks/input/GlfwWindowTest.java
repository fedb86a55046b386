package rgame.checks.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.backend.glfw.GlfwWindowProvider;
import rgame.core.input.InputLatch;
import rgame.spi.ProviderException;
import rgame.spi.graphics.Surface;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowSettings;

/** The real provider on a real X server, driven by real events. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GlfwWindowTest extends WindowContract {
    private PrivateDesktop desktop;

    @Override
    SurfaceKind kind() {
        return SurfaceKind.VULKAN;
    }

    @BeforeAll
    void startDesktop() {
        desktop = new PrivateDesktop();
    }

    @AfterAll
    void stopDesktop() {
        if (desktop != null) desktop.close();
    }

    private void xdotool(String arguments) {
        desktop.run(("xdotool " + arguments).split(" "));
    }

    private String focus() {
        log.take();
        pollUntil(() -> log.events.contains("focus true"));
        log.take();
        return desktop.run("xdotool", "getwindowfocus");
    }

    private List<String> eventsThrough(String last) {
        pollUntil(() -> log.events.contains(last));
        return log.take();
    }

    @Test
    void keysArriveWithTheirText() {
        focus();
        xdotool("key a Return F12 KP_Add");
        assertEquals(
                List.of(
                        "keyboard +KEY_A",
                        "text a",
                        "keyboard -KEY_A",
                        "keyboard +KEY_RETURN",
                        "keyboard -KEY_RETURN",
                        "keyboard +KEY_F12",
                        "keyboard -KEY_F12",
                        "keyboard +KEY_NUMPAD_ADD",
                        "text +",
                        "keyboard -KEY_NUMPAD_ADD"),
                eventsThrough("keyboard -KEY_NUMPAD_ADD"));
    }

    @Test
    void onAzertyTheWPositionIsStillWAndIsLabelledZ() {
        focus();
        // The server gives the fake keyboard a layout of its own at its first key, so that must come before the change.
        xdotool("key space");
        eventsThrough("keyboard -KEY_SPACE");
        desktop.run("setxkbmap", "fr");
        try {
            pollUntil(() -> window.label(KeyCode.W).equals("Z"));
            xdotool("key z");
            assertEquals(List.of("keyboard +KEY_W", "text z", "keyboard -KEY_W"), eventsThrough("keyboard -KEY_W"));
        } finally {
            desktop.run("setxkbmap", "us");
        }
    }

    @Test
    void theMouseIsReportedInLogicalCoordinates() {
        String id = focus();
        window.mapPointer(20, 0, 2, 2);
        xdotool("mousemove --window " + id + " 120 60 click 1 click 3 click 4 mousemove 0 0");
        assertEquals(
                List.of(
                        "pointer 50.0 30.0",
                        "keyboard +MOUSE_LEFT",
                        "keyboard -MOUSE_LEFT",
                        "keyboard +MOUSE_RIGHT",
                        "keyboard -MOUSE_RIGHT",
                        "wheel 1.0",
                        "pointer left"),
                eventsThrough("pointer left").stream().distinct().toList());
    }

    @Test
    void eventsAllocateNothing() {
        String id = focus();
        var latch = new InputLatch(1.0 / 60, (_, _, _, _) -> {});
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            xdotool("mousemove --window " + id + " 50 " + (50 + round) + " key --delay 0 --repeat 80 Left keydown Up");
            long before = EventLog.allocatedBytes();
            for (int i = 0; i < 500 && !latch.wasPressed(Device.KEYBOARD, KeyCode.UP); i++) {
                window.poll(latch, 0.02);
                latch.advance();
            }
            least = Math.min(least, EventLog.allocatedBytes() - before);
            assertTrue(latch.isDown(Device.KEYBOARD, KeyCode.UP));
            xdotool("keyup Up mousemove 0 0");
            latch.advance();
        }
        assertEquals(0, least);
    }

    @Test
    void resizingMinimisingAndClosingAreSeen() {
        String id = focus();
        xdotool("windowsize " + id + " 401 301");
        pollUntil(() -> window.pixelWidth() == 401 && window.pixelHeight() == 301);
        xdotool("windowminimize " + id);
        pollUntil(() -> window.pixelWidth() == 0 && log.events.contains("focus false"));
        log.take();
        xdotool("windowactivate " + id);
        pollUntil(() -> window.pixelWidth() == 401 && log.events.contains("focus true"));
        xdotool("key alt+F4");
        pollUntil(window::takeCloseRequest);
        assertFalse(window.takeCloseRequest());
    }

    @Test
    void aVulkanWindowNamesItsExtensions() {
        var surface = assertInstanceOf(Surface.Vulkan.class, window.surface());
        assertTrue(surface.instanceExtensions().contains("VK_KHR_surface"));
    }

    @Test
    void anOpenGlWindowLoadsNoVulkanClass() {
        String loaded = desktop.run(probe("-Xlog:class+load"));
        assertTrue(loaded.contains("swapped"), loaded);
        assertFalse(loaded.contains("org.lwjgl.vulkan"));
        assertFalse(loaded.contains("GLFWVulkan"));
    }

    @Test
    void onAHiDpiDisplayTheWindowHasMorePixels() {
        desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 144");
        try {
            assertEquals("swapped 96 pixels at 1.5", desktop.run(probe("-Xlog:disable")));
        } finally {
            desktop.run("xprop", "-root", "-remove", "RESOURCE_MANAGER");
        }
    }

    @Test
    void aWindowGivesUpScaleRatherThanOutgrowItsMonitor() {
        desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192");
        try {
            assertEquals("swapped 600 pixels at 2.0", desktop.run(probe("-Dside=400", "-Dexpected=600")));
            assertEquals(
                    "swapped 700 pixels at 2.0",
                    desktop.run(probe("-Dside=700", "-Dexpected=700")),
                    "but no pixel that it asked for");
        } finally {
            desktop.run("xprop", "-root", "-remove", "RESOURCE_MANAGER");
        }
    }

    @Test
    void aSecondThreadIsRefusedAWindow() {
        var settings = new WindowSettings("second", 64, 64, false, SurfaceKind.VULKAN);
        var opening = CompletableFuture.supplyAsync(() -> new GlfwWindowProvider().open(settings));
        Throwable refusal =
                assertThrows(CompletionException.class, opening::join).getCause();
        assertTrue(
                assertInstanceOf(ProviderException.class, refusal).getMessage().contains("one thread"));
    }

    @Test
    void withNoDisplayTheMessageNamesTheWaysOut() throws Exception {
        var builder = new ProcessBuilder(probe("-Xlog:disable")).redirectErrorStream(true);
        builder.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"));
        String message = new String(builder.start().getInputStream().readAllBytes(), UTF_8);
        assertTrue(message.matches("There is no display.*--offscreen.*--backend null.*\\s"), message);
    }

    private static String[] probe(String... options) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options));
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Probe.class.getName()));
        return command.toArray(String[]::new);
    }

    /** Shows one OpenGL frame, in a JVM that has done nothing else. */
    static final class Probe {
        private Probe() {}

        public static void main(String[] args) {
            int side = Integer.getInteger("side", 64);
            var settings = new WindowSettings("probe", side, side, false, SurfaceKind.OPENGL);
            try (PlatformWindow window = new GlfwWindowProvider().open(settings)) {
                var surface = (Surface.OpenGl) window.surface();
                surface.setSwapInterval(0);
                surface.swapBuffers();
                // The window manager grants a new size in its own time.
                int expected = Integer.getInteger("expected", window.pixelWidth());
                for (int i = 0; i < 100 && window.pixelWidth() != expected; i++) {
                    window.poll(new EventLog(), 0.05);
                }
                System.out.println("swapped " + window.pixelWidth() + " pixels at " + window.contentScale());
            } catch (ProviderException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
