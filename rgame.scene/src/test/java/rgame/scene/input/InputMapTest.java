package rgame.scene.input;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.StandardActions.*;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;

class InputMapTest {
    private static final ButtonAction DASH = ButtonAction.named("dash");

    @Test
    void everyMapHasTheUiSetWhichAGameMayRebind() {
        InputMap map = InputMap.UI.button(DASH, KeyCode.X).button(UiActions.CONFIRM, PadButton.X);
        assertEquals(KeyCode.ESCAPE, map.prompt(UiActions.CANCEL, Device.KEYBOARD));
        assertEquals(List.of(PadButton.X), map.binding(UiActions.CONFIRM).controls());
        assertFalse(map.has(FIRE));
    }

    @Test
    void rebindingAndMergingLeaveTheOriginalAlone() {
        InputMap merged = InputMap.STANDARD.merge(InputMap.UI.button(FIRE, KeyCode.RETURN));
        assertEquals(List.of(KeyCode.RETURN), merged.binding(FIRE).controls());
        assertEquals(InputMap.STANDARD.actions(), merged.actions());
        assertEquals(
                List.of(KeyCode.SPACE, PadButton.A),
                InputMap.STANDARD.binding(ButtonAction.named("fire")).controls());
    }

    @Test
    void aBindingThatCouldNeverBeDownIsRefusedByName() {
        assertTrue(assertThrows(IllegalArgumentException.class, () -> InputMap.UI.button(DASH))
                .getMessage()
                .contains("'dash'"));
        assertThrows(IllegalArgumentException.class, () -> InputMap.UI.hold(DASH, 0, KeyCode.X));
        assertThrows(IllegalArgumentException.class, () -> InputMap.UI.tap(DASH, Double.NaN, KeyCode.X));
        assertThrows(IllegalArgumentException.class, () -> InputMap.UI.chord(DASH, KeyCode.X, PadButton.A));
        assertThrows(IllegalArgumentException.class, () -> InputMap.UI.chord(DASH, KeyCode.X, KeyCode.X));
        assertThrows(IllegalArgumentException.class, () -> new AxisBinding(List.of(), List.of()));
    }

    @Test
    void aPromptIsTheFirstControlThatTheDeviceHas() {
        assertEquals(KeyCode.RETURN, InputMap.UI.prompt(UiActions.CONFIRM, Device.KEYBOARD));
        assertEquals(PadButton.A, InputMap.UI.prompt(UiActions.CONFIRM, Device.PAD2));
        assertNull(InputMap.UI.prompt(UiActions.CLICK, Device.PAD0));
    }

    @Test
    void theHalvesOfASharedKeyboardHaveNoKeyInCommon() {
        Set<Control> common = keys(SharedKeyboard.LEFT);
        assertTrue(common.contains(KeyCode.W));
        common.retainAll(keys(SharedKeyboard.RIGHT));
        assertEquals(Set.of(), common);
    }

    private static Set<Control> keys(InputMap map) {
        Set<Control> keys = new HashSet<>();
        for (Action action : map.actions()) {
            switch (action) {
                case ButtonAction button -> keys.addAll(map.binding(button).controls());
                case AxisAction axis ->
                    map.binding(axis).pairs().forEach(pair -> keys.addAll(List.of(pair.negative(), pair.positive())));
            }
        }
        keys.removeIf(control -> !(control instanceof KeyCode));
        return keys;
    }
}
