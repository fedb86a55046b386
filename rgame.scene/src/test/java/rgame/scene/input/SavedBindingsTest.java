package rgame.scene.input;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.StandardActions.*;

import org.junit.jupiter.api.Test;
import rgame.api.input.*;

class SavedBindingsTest {
    private static final ButtonAction SKIP = ButtonAction.named("skip scene");
    private static final InputMap DEFAULTS = InputMap.STANDARD.hold(SKIP, 0.6, KeyCode.ESCAPE);

    @Test
    void onlyChangesAreWrittenAndTheyReadBack() {
        InputMap changed = DEFAULTS.hold(SKIP, 0.6, KeyCode.EQUALS, AxisHalf.LEFT_TRIGGER)
                .axis(MOVE_X, AxisBinding.of(KeyCode.J, KeyCode.L).or(PadAxis.RIGHT_X));
        String text = SavedBindings.write(changed, DEFAULTS);
        assertEquals(
                "rgame bindings 1\nmove_x = KEY_J/KEY_L AXIS_RIGHT_X\nskip scene = KEY_EQUALS PAD_LEFT_TRIGGER\n",
                text);
        assertEquals(changed, SavedBindings.read(text, DEFAULTS));
        assertEquals(changed, SavedBindings.read(text.replace("\n", " \r\n\r\n"), DEFAULTS));
    }

    @Test
    void anActionThatTheGameDroppedIsSkipped() {
        assertEquals(DEFAULTS, SavedBindings.read("rgame bindings 1\nfly = KEY_F\nroll = AXIS_LEFT_X", DEFAULTS));
    }

    @Test
    void damageOrANewerVersionNamesTheLine() {
        assertEquals("Saved bindings, line 2: there is no control \"KEY_\"", problem("rgame bindings 1\nfire = KEY_"));
        assertTrue(problem("rgame bindings 1\n\nfire").contains("line 3"));
        assertTrue(problem("rgame bindings 2\n").contains("line 1"));
    }

    private static String problem(String text) {
        return assertThrows(IllegalArgumentException.class, () -> SavedBindings.read(text, DEFAULTS))
                .getMessage();
    }
}
