package rgame.core.input;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.Device.*;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;

class InputLatchTest {
    private final List<Device> rumbled = new ArrayList<>();
    private final InputLatch latch = new InputLatch(1.0 / 60, (device, _, _, _) -> rumbled.add(device));

    /** One letter for each tick: P for pressed, D for still down, a dot for up. */
    private String ticks(int count, Device device, Control control) {
        var seen = new StringBuilder();
        for (int i = 0; i < count; i++) {
            latch.advance();
            seen.append(latch.wasPressed(device, control) ? 'P' : latch.isDown(device, control) ? 'D' : '.');
        }
        return seen.toString();
    }

    private void tap(Control control) {
        latch.button(KEYBOARD, control, true);
        latch.button(KEYBOARD, control, false);
    }

    @Test
    void aTapBetweenTicksReachesExactlyOne() {
        tap(KeyCode.SPACE);
        assertFalse(latch.isDown(KEYBOARD, KeyCode.SPACE), "a tick's input stands still");
        assertEquals("P..", ticks(3, KEYBOARD, KeyCode.SPACE));
    }

    @Test
    void twoTapsInOneFrameReachTwoTicks() {
        tap(KeyCode.SPACE);
        tap(KeyCode.SPACE);
        assertEquals("PP.", ticks(3, KEYBOARD, KeyCode.SPACE));
    }

    @Test
    void noPressIsLostOrDoubledHoweverEventsAndTicksInterleave() {
        var random = new SplittableRandom(7);
        int presses = 0;
        var seen = new StringBuilder();
        boolean down = false;
        for (int frame = 0; frame < 5000; frame++) {
            for (int events = random.nextInt(4); events > 0; events--) {
                boolean next = random.nextBoolean();
                if (next && !down) presses++;
                down = next;
                latch.button(KEYBOARD, KeyCode.A, down);
            }
            seen.append(ticks(random.nextInt(4), KEYBOARD, KeyCode.A));
        }
        seen.append(ticks(20, KEYBOARD, KeyCode.A));
        assertEquals(presses, seen.chars().filter(c -> c == 'P').count());
        assertEquals(down, latch.isDown(KEYBOARD, KeyCode.A));
    }

    @Test
    void pressesMadeWhileTimeStandsStillDoNotPileUpForEver() {
        for (int i = 0; i < 1000; i++) tap(KeyCode.A);
        assertEquals("P".repeat(16) + "..", ticks(18, KEYBOARD, KeyCode.A));
    }

    @Test
    void losingFocusReleasesEveryKeyOnce() {
        latch.button(KEYBOARD, KeyCode.LEFT_ALT, true);
        assertEquals("PD", ticks(2, KEYBOARD, KeyCode.LEFT_ALT));
        latch.focus(false);
        assertTrue(latch.isFocused());
        assertEquals(".", ticks(1, KEYBOARD, KeyCode.LEFT_ALT));
        latch.button(KEYBOARD, KeyCode.LEFT_ALT, false);
        assertEquals("..", ticks(2, KEYBOARD, KeyCode.LEFT_ALT));
        assertFalse(latch.isFocused());
    }

    @Test
    void aDeviceAnswersOnlyForItsOwnControls() {
        latch.connection(PAD0, true);
        latch.button(KEYBOARD, KeyCode.SPACE, true);
        assertEquals(".", ticks(1, PAD0, KeyCode.SPACE));
        assertEquals(KeyCode.SPACE, latch.firstPressed(KEYBOARD));
        assertEquals(0, latch.axis(KEYBOARD, PadAxis.LEFT_X));
        assertThrows(IllegalArgumentException.class, () -> latch.button(KEYBOARD, PadButton.A, true));
        assertThrows(IllegalArgumentException.class, () -> latch.axis(KEYBOARD, PadAxis.LEFT_X, 1));
        latch.rumble(KEYBOARD, 1, 1, 1);
        latch.rumble(PAD0, 1, 1, 1);
        assertEquals(List.of(PAD0), rumbled);
    }

    @Test
    void aRestingAMissingAndAnUnpluggedTriggerAllReadZero() {
        latch.axis(PAD1, PadAxis.TRIGGER_LEFT, 1);
        latch.connection(PAD0, true);
        latch.axis(PAD0, PadAxis.TRIGGER_LEFT, -1);
        latch.axis(PAD0, PadAxis.TRIGGER_RIGHT, 1);
        latch.advance();
        assertEquals(0, latch.axis(PAD1, PadAxis.TRIGGER_LEFT));
        assertEquals(0, latch.axis(PAD0, PadAxis.TRIGGER_LEFT));
        assertEquals(1, latch.axis(PAD0, PadAxis.TRIGGER_RIGHT));
        latch.connection(PAD0, false);
        assertEquals(".", ticks(1, PAD0, AxisHalf.RIGHT_TRIGGER));
        assertEquals(0, latch.axis(PAD0, PadAxis.TRIGGER_RIGHT));
    }

    @Test
    void aPadComesBackAtRestWhateverItHeldWhenItWasUnplugged() {
        latch.connection(PAD0, true);
        latch.button(PAD0, PadButton.A, true);
        latch.axis(PAD0, PadAxis.TRIGGER_RIGHT, 1);
        assertEquals("P", ticks(1, PAD0, PadButton.A));
        latch.connection(PAD0, false);
        assertEquals(".", ticks(1, PAD0, PadButton.A));
        latch.connection(PAD0, true);
        assertEquals("..", ticks(2, PAD0, PadButton.A));
        assertEquals(0, latch.axis(PAD0, PadAxis.TRIGGER_RIGHT));
    }

    @Test
    void aPadThatGoesAndComesBackBetweenTicksIsAbsentForOne() {
        latch.connection(PAD0, true);
        latch.advance();
        latch.connection(PAD0, false);
        latch.connection(PAD0, true);
        latch.button(PAD0, PadButton.A, true);
        latch.advance();
        assertFalse(latch.isConnected(PAD0));
        assertEquals("PD", ticks(2, PAD0, PadButton.A));
    }

    @Test
    void halfAnAxisIsAButtonThatDoesNotChatter() {
        latch.connection(PAD0, true);
        var seen = new StringBuilder();
        for (double value : new double[] {-0.45, -0.5, -0.45, -0.55, -0.3, 0.9}) {
            latch.axis(PAD0, PadAxis.LEFT_Y, value);
            seen.append(ticks(1, PAD0, AxisHalf.LEFT_STICK_UP));
        }
        assertEquals(".PDD..", seen.toString());
        assertTrue(latch.wasPressed(PAD0, AxisHalf.LEFT_STICK_DOWN));
    }

    @Test
    void aClickLandsWhereItWasMadeThoughTheMouseMovedOn() {
        latch.pointer(10, 20);
        tap(MouseButton.LEFT);
        latch.pointer(300, 400);
        assertEquals("P", ticks(1, KEYBOARD, MouseButton.LEFT));
        assertEquals(10, latch.pointer().x());
        latch.advance();
        assertTrue(latch.pointer().moved());
        assertEquals(400, latch.pointer().y());
        latch.pointerLeft();
        latch.advance();
        assertFalse(latch.pointer().isPresent());
    }

    @Test
    void textAndWheelGatherForOneTick() {
        latch.text('é');
        latch.text(0x1F600);
        latch.wheel(0, 1);
        latch.wheel(0, 2);
        latch.advance();
        assertEquals("é😀", latch.typedText());
        assertEquals(3, latch.pointer().wheel());
        latch.advance();
        assertEquals("", latch.typedText());
        assertEquals(0, latch.pointer().wheel());
    }
}
