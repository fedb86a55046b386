package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.Player;
import rgame.scene.input.InputMap;

/**
 * A menu in which a player rebinds actions, for the device in their hands. Activating a row and pressing a control makes
 * that the row's only one on the device. Another row that had it gives it up, and takes the old one if it has no other.
 *
 * {@snippet :
 * var controls = new ControlsScreen(MenuLayout.column(320, 34).withVisibleRows(6));
 * controls.addAxis("left", "right", StandardActions.MOVE_X);
 * controls.addAction("jump", StandardActions.JUMP);
 * controls.addReset("reset");
 * }
 */
public class ControlsScreen extends Menu {
    private final Emitter<InputMap> rebound = new Emitter<>(this);
    private final List<BindingButton> rows = new ArrayList<>();
    private @Nullable InputMap shownMap;
    private @Nullable Device shownDevice;
    private long shownLanguage;

    /** A screen with no rows. */
    public ControlsScreen(MenuLayout layout) {
        super(layout);
    }

    /** Adds a row for a button action. A chord's row only shows it. */
    public final void addAction(CharSequence label, ButtonAction action) {
        addRow(label, new BindingSlot(action, false));
    }

    /** Adds a row for each direction of an axis. They rebind its buttons; its sticks stay. */
    public final void addAxis(CharSequence negativeLabel, CharSequence positiveLabel, AxisAction action) {
        addRow(negativeLabel, new BindingSlot(action, false));
        addRow(positiveLabel, new BindingSlot(action, true));
    }

    /** Adds a button that undoes the player's changes to the seat's present map, and returns it. */
    public final TextButton addReset(CharSequence label) {
        return addNode(new TextButton(label) {
            @Override
            protected void onActivate() {
                apply(player().defaultInputMap());
            }
        });
    }

    /** Fires with the player's new bindings after each change. {@code Saves.saveBindings} keeps them. */
    public final Signal<InputMap> rebound() {
        return rebound.signal();
    }

    private void addRow(CharSequence label, BindingSlot slot) {
        rows.add(addNode(new BindingButton(label, slot, this)));
        shownMap = null;
    }

    final void bind(BindingSlot slot, Device device, Control control) {
        InputMap map = player().inputMap();
        if (!slot.canBeBound(map, device)) return;
        List<Control> old = slot.controls(map, device);
        // Choosing a control that the row already has takes it from nobody: defaults may share one on purpose.
        for (BindingButton row : old.contains(control) ? List.<BindingButton>of() : rows) {
            List<Control> kept = new ArrayList<>(row.slot.controls(map, device));
            if (row.slot.isChord(map) || !kept.remove(control)) continue;
            if (kept.isEmpty() && !old.isEmpty()) kept.add(old.getFirst());
            if (!kept.isEmpty() || row.slot.canBeEmptied(map, device)) map = row.slot.with(map, device, kept);
        }
        apply(slot.with(map, device, List.of(control)));
    }

    private void apply(InputMap map) {
        if (map.equals(player().inputMap())) return;
        player().rebind(map);
        rebound.emit(player().inputMap());
    }

    @Override
    void layOut() {
        Player player = player();
        Device device = player.device();
        long language = ControlNames.generation(this);
        if (device != null && (device != shownDevice || player.inputMap() != shownMap || language != shownLanguage)) {
            shownDevice = device;
            shownMap = player.inputMap();
            shownLanguage = language;
            rows.removeIf(row -> row.parent() != this);
            for (BindingButton row : rows) row.show(shownMap, device);
        }
        super.layOut();
    }
}
