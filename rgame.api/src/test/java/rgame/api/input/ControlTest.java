package rgame.api.input;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class ControlTest {
    @Test
    void everyControlIsFoundByItsIdAndItsIndex() {
        for (Control control : Control.all()) {
            assertSame(control, Control.byId(control.id()));
            assertSame(control, Control.all().get(control.index()));
        }
        assertNull(Control.byId("KEY_ANY"));
    }

    @Test
    void idsAreTheNamesThatReplaysUse() {
        assertEquals(
                List.of(
                        "KEY_SPACE",
                        "KEY_1",
                        "KEY_LEFTBRACKET",
                        "KEY_PAGEUP",
                        "KEY_LCTRL",
                        "PAD_A",
                        "PAD_PADDLE4",
                        "MOUSE_LEFT"),
                List.<Control>of(
                                KeyCode.SPACE,
                                KeyCode.DIGIT_1,
                                KeyCode.LEFT_BRACKET,
                                KeyCode.PAGE_UP,
                                KeyCode.LEFT_CTRL,
                                PadButton.A,
                                PadButton.PADDLE4,
                                MouseButton.LEFT)
                        .stream()
                        .map(Control::id)
                        .toList());
        assertEquals(PadAxis.TRIGGER_LEFT, PadAxis.byId("AXIS_TRIGGER_LEFT"));
        assertEquals(Device.pad(3), Device.byId("pad3"));
        assertThrows(IllegalArgumentException.class, () -> Device.pad(Device.MAX_PADS));
    }
}
