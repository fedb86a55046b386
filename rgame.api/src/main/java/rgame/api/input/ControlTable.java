package rgame.api.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the four kinds of control as one range. */
final class ControlTable {
    static final int FIRST_MOUSE_BUTTON = KeyCode.values().length;
    static final int FIRST_PAD_BUTTON = FIRST_MOUSE_BUTTON + MouseButton.values().length;
    static final int FIRST_AXIS_HALF = FIRST_PAD_BUTTON + PadButton.values().length;
    static final List<Control> ALL = all();
    static final Map<String, Control> BY_ID = byId();

    private ControlTable() {}

    private static List<Control> all() {
        List<Control> all = new ArrayList<>(List.of(KeyCode.values()));
        all.addAll(List.of(MouseButton.values()));
        all.addAll(List.of(PadButton.values()));
        all.addAll(List.of(AxisHalf.values()));
        return List.copyOf(all);
    }

    private static Map<String, Control> byId() {
        Map<String, Control> byId = new HashMap<>();
        for (Control control : ALL) byId.put(control.id(), control);
        return Map.copyOf(byId);
    }
}
