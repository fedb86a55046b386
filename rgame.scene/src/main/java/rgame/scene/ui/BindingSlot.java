package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import rgame.api.input.Action;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.scene.input.AxisBinding;
import rgame.scene.input.ButtonBinding;
import rgame.scene.input.InputMap;

/** What one row of the controls screen edits: a button action, or one direction of an axis. */
record BindingSlot(Action action, boolean positive) {
    boolean isChord(InputMap map) {
        return action instanceof ButtonAction button && map.binding(button).gesture() == ButtonBinding.Gesture.CHORD;
    }

    /** Its controls on one kind of device. */
    List<Control> controls(InputMap map, Device device) {
        List<Control> all = switch (action) {
            case ButtonAction button -> map.binding(button).controls();
            case AxisAction axis ->
                map.binding(axis).pairs().stream()
                        .map(pair -> positive ? pair.positive() : pair.negative())
                        .toList();
        };
        return all.stream().filter(device::has).distinct().toList();
    }

    /** The map with other controls for one kind of device. The other kind keeps its own. */
    InputMap with(InputMap map, Device device, List<Control> controls) {
        return switch (action) {
            case ButtonAction button -> {
                List<Control> all = new ArrayList<>(map.binding(button).controls());
                all.removeIf(device::has);
                all.addAll(device.isPad() ? all.size() : 0, controls);
                yield map.button(button, map.binding(button).withControls(all));
            }
            case AxisAction axis -> {
                List<Control> opposite = new BindingSlot(axis, !positive).controls(map, device);
                yield map.axis(axis, withPairs(map.binding(axis), device, controls, opposite));
            }
        };
    }

    /** Whether {@link #with} can leave it with no control on a device. Half of a pair cannot go alone. */
    boolean canBeEmptied(InputMap map, Device device) {
        return action instanceof ButtonAction button
                && !map.binding(button).controls().stream().allMatch(device::has);
    }

    /** Whether it can take a control. An axis that has only a stick on a device has no other side to pair one with. */
    boolean canBeBound(InputMap map, Device device) {
        return !isChord(map)
                && (action instanceof ButtonAction || !controls(map, device).isEmpty());
    }

    private AxisBinding withPairs(AxisBinding old, Device device, List<Control> own, List<Control> opposite) {
        List<AxisBinding.Pair> pairs = new ArrayList<>(old.pairs());
        pairs.removeIf(pair -> device.has(pair.negative()) && device.has(pair.positive()));
        int at = device.isPad() ? pairs.size() : 0;
        for (int i = 0; i < Math.max(own.size(), opposite.size()); i++) {
            Control mine = own.get(Math.min(i, own.size() - 1));
            Control other = opposite.get(Math.min(i, opposite.size() - 1));
            pairs.add(at + i, positive ? new AxisBinding.Pair(other, mine) : new AxisBinding.Pair(mine, other));
        }
        return new AxisBinding(pairs, old.sticks());
    }
}
