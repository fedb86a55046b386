package rgame.checks.input;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rgame.api.input.Device;
import rgame.checks.Requirements;
import rgame.spi.gamepad.GamepadProvider;
import rgame.spi.gamepad.Gamepads;

/** What every gamepad provider promises. */
abstract class GamepadContract {
    final EventLog log = new EventLog();
    Gamepads pads;

    abstract String name();

    GamepadProvider provider() {
        return ServiceLoader.load(GamepadProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.name().equals(name()))
                .findFirst()
                .orElseThrow();
    }

    @BeforeEach
    void open() {
        pads = provider().open();
        Requirements.device(() -> {
            pads.awaitReady();
            return pads;
        });
        if (!poll().isEmpty()) throw Requirements.missingDevice("A real pad is plugged in, and holds a slot");
    }

    @AfterEach
    void close() {
        pads.close();
    }

    List<String> poll() {
        pads.poll(log);
        return log.take();
    }

    @Test
    void withNoPadsNothingIsReportedOrAllocated() {
        assertEquals(0, EventLog.allocatedBy(() -> {
            for (int i = 0; i < 200; i++) pads.poll(log);
        }));
        assertEquals(List.of(), log.take());
    }

    @Test
    void anAbsentPadIgnoresRumble() {
        assertDoesNotThrow(() -> pads.rumble(Device.PAD3, 1, 1, 1));
    }

    @Test
    void closingTwiceOrBeforeItIsReadyIsHarmless() {
        Gamepads early = provider().open();
        early.poll(log);
        early.poll(log);
        early.close();
        early.close();
        early.poll(log);
        assertEquals(List.of(), poll());
    }
}
