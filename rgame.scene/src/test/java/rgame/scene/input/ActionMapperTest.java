package rgame.scene.input;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.Device.*;
import static rgame.api.input.StandardActions.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;
import rgame.scene.mapping.ActionMapper;
import rgame.scene.mapping.ActionUnion;

class ActionMapperTest {
    private static final ButtonAction CHARGE = ButtonAction.named("charge");
    private static final ButtonAction POKE = ButtonAction.named("poke");
    private static final ButtonAction SAVE = ButtonAction.named("save");
    private static final AxisAction PEDALS = AxisAction.named("pedals");
    private static final InputMap MAP = InputMap.STANDARD
            .hold(CHARGE, 0.5, KeyCode.X)
            .tap(POKE, 0.25, KeyCode.X)
            .chord(SAVE, KeyCode.LEFT_SHIFT, KeyCode.S, KeyCode.X, PadButton.Y, PadButton.B)
            .axis(PEDALS, AxisBinding.of(AxisHalf.LEFT_TRIGGER, AxisHalf.RIGHT_TRIGGER));

    private final FakeInput input = new FakeInput();
    private final ActionMapper keys = new ActionMapper(MAP, KEYBOARD);
    private final ActionMapper pad = new ActionMapper(MAP, PAD0);
    private final ActionUnion both = new ActionUnion(List.of(keys, pad));
    private int tick;

    private Actions step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            keys.poll(input, ++tick);
            pad.poll(input, tick);
            both.poll(input, tick);
            input.endTick();
        }
        return keys.actionsSince(0);
    }

    private static String state(Actions actions, ButtonAction action) {
        return ((actions.released(action) ? "released " : "")
                        + (actions.pressed(action) ? "pressed " : "")
                        + (actions.held(action) ? "held" : ""))
                .strip();
    }

    @Test
    void eachEdgeLastsOneTick() {
        input.press(KEYBOARD, KeyCode.SPACE);
        assertEquals("pressed held", state(step(1), FIRE));
        assertEquals("held", state(step(1), FIRE));
        input.press(KEYBOARD, KeyCode.SPACE);
        assertEquals("released pressed held", state(step(1), FIRE), "it came up and went down between two ticks");
        input.release(KEYBOARD, KeyCode.SPACE);
        assertEquals("released", state(step(1), FIRE));
        assertEquals("", state(step(1), FIRE));
    }

    @Test
    void anActionIsDownWhileAnyOfItsControlsIs() {
        input.press(KEYBOARD, KeyCode.SPACE);
        step(1);
        input.press(KEYBOARD, KeyCode.RETURN);
        assertEquals("held", state(step(1), UiActions.CONFIRM));
        input.release(KEYBOARD, KeyCode.SPACE);
        assertEquals("held", state(step(1), UiActions.CONFIRM));
    }

    @Test
    void twoMappersOverOneMapReadTheirOwnDevices() {
        input.press(PAD0, PadButton.A);
        input.point(3, 4);
        input.type("a");
        assertEquals("", state(step(1), FIRE));
        assertEquals("pressed held", state(pad.actionsSince(0), FIRE));
        assertEquals(PadButton.A, pad.actionsSince(0).pressedControl());
        assertTrue(keys.actionsSince(0).pointer().isPresent());
        assertFalse(pad.actionsSince(0).pointer().isPresent());
    }

    @Test
    void aPressBegunBeforeANodeGainedControlIsHeldButHasNoEdges() {
        input.press(KEYBOARD, KeyCode.SPACE);
        step(1);
        assertEquals("held", state(keys.actionsSince(1), FIRE));
        assertNull(keys.actionsSince(1).pressedControl());
        input.release(KEYBOARD, KeyCode.SPACE);
        step(1);
        assertEquals("", state(keys.actionsSince(1), FIRE));
        assertEquals("released", state(keys.actionsSince(0), FIRE));
    }

    @Test
    void aControlAlreadyDownOnANewDeviceOrAfterASuspensionWasNeverPressed() {
        input.press(PAD1, PadButton.A);
        step(1);
        keys.setDevice(PAD1);
        assertEquals("held", state(step(1), FIRE));
        keys.setSuspended(true);
        input.press(PAD1, PadButton.X);
        assertEquals("", state(step(1), INTERACT));
        keys.setSuspended(false);
        assertEquals("held", state(step(1), INTERACT));
    }

    @Test
    void rebindingTakesEffectAtTheNextTickAndReleasesWhatWasHeld() {
        input.press(KEYBOARD, KeyCode.SPACE);
        step(1);
        keys.setMap(MAP.button(FIRE, KeyCode.F));
        assertEquals("released", state(step(1), FIRE));
        input.press(KEYBOARD, KeyCode.F);
        step(1);
        assertEquals("pressed held", state(both.actionsSince(0), FIRE));
    }

    @Test
    void aHoldStartsAfterItsTimeAndHeldForLastsThroughTheRelease() {
        input.press(KEYBOARD, KeyCode.X);
        assertEquals("", state(step(30), CHARGE));
        assertEquals("pressed held", state(step(1), CHARGE));
        assertEquals("held", state(keys.actionsSince(1), CHARGE), "the press began in tick 1");
        input.release(KEYBOARD, KeyCode.X);
        Actions actions = step(1);
        assertEquals("released", state(actions, CHARGE));
        assertEquals("", state(actions, POKE));
        assertEquals(31 / 60.0, actions.heldFor(CHARGE), 1e-12);
        assertEquals(0, step(1).heldFor(CHARGE));
    }

    @Test
    void aTapIsDownForOneTickOnAReleaseWithinItsTime() {
        for (int ticks : new int[] {1, 15, 16}) {
            input.press(KEYBOARD, KeyCode.X);
            assertEquals("", state(step(ticks), POKE));
            input.release(KEYBOARD, KeyCode.X);
            assertEquals(ticks <= 15 ? "pressed held" : "", state(step(1), POKE));
            assertEquals(ticks <= 15 ? "released" : "", state(step(1), POKE));
        }
    }

    @Test
    void aChordNeedsAllOfOneDevicesControlsAndHidesThemFromOtherActions() {
        input.press(KEYBOARD, KeyCode.LEFT_SHIFT);
        input.press(KEYBOARD, KeyCode.X);
        assertEquals("", state(step(1), SAVE));
        input.press(KEYBOARD, KeyCode.S);
        Actions actions = step(1);
        assertEquals("pressed held", state(actions, SAVE));
        assertEquals("released", state(actions, GRAB));
        assertEquals("", state(actions, POKE));
        assertEquals(0, actions.axis(MOVE_Y));
        input.release(KEYBOARD, KeyCode.S);
        assertEquals("released", state(step(1), SAVE));
        assertEquals("held", state(actions, GRAB));
        input.press(PAD0, PadButton.Y);
        input.press(PAD0, PadButton.B);
        step(1);
        assertEquals("pressed held", state(pad.actionsSince(0), SAVE));
    }

    @Test
    void theLargestDeflectionWinsAndOppositeKeysCancel() {
        input.press(KEYBOARD, KeyCode.A);
        assertEquals(-1, step(1).axis(MOVE_X));
        input.press(KEYBOARD, KeyCode.D);
        assertEquals(0, step(1).axis(MOVE_X));
        input.tilt(PAD0, PadAxis.LEFT_Y, 0.9);
        input.press(PAD0, PadButton.DPAD_UP);
        step(1);
        assertEquals(-1, pad.actionsSince(0).axis(MOVE_Y));
    }

    @Test
    void theDeadZoneIsRoundAndRescales() {
        assertArrayEquals(new double[] {0, 0}, stick(0.1, 0.1));
        assertArrayEquals(new double[] {0, 0.5}, stick(0, 0.575), 1e-12);
        double[] shallow = stick(0.9, 0.09);
        assertEquals(0.1, shallow[1] / shallow[0], 1e-12, "a square dead zone would flatten this direction");
        double[] corner = stick(1, -1);
        assertEquals(1, Math.hypot(corner[0], corner[1]), 1e-12);
        pad.setDeadZone(0);
        assertEquals(0.1, stick(0.1, 0)[0], 1e-12);
        assertThrows(IllegalArgumentException.class, () -> pad.setDeadZone(1));
    }

    private double[] stick(double x, double y) {
        input.tilt(PAD0, PadAxis.LEFT_X, x);
        input.tilt(PAD0, PadAxis.LEFT_Y, y);
        step(1);
        return new double[] {
            pad.actionsSince(0).axis(MOVE_X), pad.actionsSince(0).axis(MOVE_Y)
        };
    }

    @Test
    void halvesOfAxesKeepTheirAnalogValue() {
        input.tilt(PAD0, PadAxis.TRIGGER_LEFT, 1);
        input.tilt(PAD0, PadAxis.TRIGGER_RIGHT, 0.575);
        step(1);
        assertEquals(-0.5, pad.actionsSince(0).axis(PEDALS), 1e-12);
    }

    @Test
    void aUnionHasTheEdgesOfAnybodyAndTheLargestAxis() {
        input.press(PAD0, PadButton.A);
        input.tilt(PAD0, PadAxis.LEFT_X, 0.5);
        step(1);
        assertEquals("pressed held", state(both.actionsSince(0), FIRE));
        assertEquals(PAD0, both.actionsSince(0).device());
        input.press(KEYBOARD, KeyCode.SPACE);
        input.press(KEYBOARD, KeyCode.LEFT);
        step(1);
        assertEquals("held", state(both.actionsSince(0), FIRE));
        assertEquals(-1, both.actionsSince(0).axis(MOVE_X));
        input.release(PAD0, PadButton.A);
        step(1);
        assertEquals("held", state(both.actionsSince(0), FIRE));
        input.release(KEYBOARD, KeyCode.SPACE);
        step(1);
        assertEquals("released", state(both.actionsSince(0), FIRE));
    }

    @Test
    void readingAnUndeclaredActionNamesItAndTheRemedy() {
        Actions actions = step(1);
        String message = assertThrows(IllegalArgumentException.class, () -> actions.held(ButtonAction.named("fier")))
                .getMessage();
        assertTrue(message.contains("'fier'") && message.contains("fire") && message.contains(".button("), message);
        assertThrows(IllegalArgumentException.class, () -> actions.axis(AxisAction.named("fire")));
    }
}
