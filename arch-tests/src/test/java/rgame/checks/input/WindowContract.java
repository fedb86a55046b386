package rgame.checks.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.api.input.KeyCode;
import rgame.api.window.Cursor;
import rgame.api.window.Monitor;
import rgame.checks.Requirements;
import rgame.spi.ProviderException;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowProvider;
import rgame.spi.window.WindowSettings;

/** What every window provider promises. */
abstract class WindowContract {
    final EventLog log = new EventLog();
    PlatformWindow window;

    abstract SurfaceKind kind();

    WindowProvider provider() {
        return ServiceLoader.load(WindowProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.supports(kind()))
                .findFirst()
                .orElseThrow();
    }

    PlatformWindow open(String caption, SurfaceKind kind) {
        return provider().open(new WindowSettings(caption, 320, 240, true, kind));
    }

    @BeforeEach
    void openWindow() {
        window = Requirements.device(() -> open("contract", kind()));
        window.show();
    }

    @AfterEach
    void closeWindow() {
        if (window != null) window.close();
    }

    void pollUntil(BooleanSupplier condition) {
        for (int i = 0; i < 1000; i++) {
            if (condition.getAsBoolean()) return;
            window.poll(log, 0.02);
        }
        fail("Still waiting, after " + log.events);
    }

    @Test
    void theClipboardGivesBackWhatWasPutOnIt() {
        for (String text : new String[] {"Zoë 大\n😀", "long ".repeat(30_000), ""}) {
            window.setClipboard(text);
            assertEquals(text, window.clipboard());
        }
    }

    @Test
    void opensAtTheSizeAskedForAndTakesEverySetting() {
        window.setCaption("Zoë 大");
        window.setIcon(new Pixels(16, 16).fill(Color.WHITE));
        for (Cursor cursor : Cursor.values()) window.setCursor(cursor);
        window.poll(log, 0);
        assertEquals(320 * window.contentScale(), window.pixelWidth());
        assertEquals(240 * window.contentScale(), window.pixelHeight());
        assertFalse(window.takeCloseRequest());
    }

    @Test
    void fullscreenCoversTheMonitorAndComesBack() {
        Monitor monitor = window.monitors().get(window.monitor());
        window.setFullscreen(true);
        assertTrue(window.isFullscreen());
        pollUntil(() -> window.pixelWidth() == monitor.width() && window.pixelHeight() == monitor.height());
        window.setFullscreen(false);
        assertFalse(window.isFullscreen());
        pollUntil(() -> window.pixelWidth() == 320 && window.pixelHeight() == 240);
    }

    @Test
    void refusesAMonitorOrASurfaceThatItLacks() {
        assertThrows(
                IndexOutOfBoundsException.class,
                () -> window.setMonitor(window.monitors().size()));
        SurfaceKind other = kind() == SurfaceKind.NONE ? SurfaceKind.OPENGL : SurfaceKind.NONE;
        assertThrows(ProviderException.class, () -> open("other", other));
    }

    @Test
    void everyKeyHasALabel() {
        for (KeyCode key : KeyCode.values()) assertFalse(window.label(key).isBlank(), key.id());
        assertEquals("W", window.label(KeyCode.W));
        assertEquals("Space", window.label(KeyCode.SPACE));
    }

    @Test
    void pollingAllocatesNothing() {
        assertEquals(0, EventLog.allocatedBy(() -> {
            for (int i = 0; i < 200; i++) {
                window.poll(log, i % 50 == 0 ? 0.001 : 0);
                window.takeCloseRequest();
            }
        }));
    }

    @Test
    void closingOneWindowTwiceLeavesAnotherWorking() {
        PlatformWindow other = open("other", kind());
        other.close();
        other.close();
        window.poll(log, 0);
        assertFalse(window.monitors().isEmpty());
    }
}
