package rgame.scene.mapping;

import java.util.ArrayList;
import java.util.List;
import rgame.api.engine.RawInput;
import rgame.api.input.Action;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.scene.input.InputMap;

/**
 * Several mappers read as one. A button is down while anybody's is, and has the edges of that union; an axis has the
 * largest deflection.
 */
public final class ActionUnion {
    private final List<ActionMapper> mappers;
    private final InputMap[] maps;
    private final ActionStates states = new ActionStates();
    private final List<Runnable> merges = new ArrayList<>();

    /** The union of these mappers. */
    public ActionUnion(List<ActionMapper> mappers) {
        this.mappers = List.copyOf(mappers);
        this.maps = new InputMap[mappers.size()];
        compile();
    }

    /** Combines the mappers, which have all been polled for this tick. */
    public void poll(RawInput input, int tick) {
        states.input = input;
        states.tick = tick;
        states.readsKeyboard = false;
        states.pressedControl = null;
        boolean deviceHeld = false;
        for (int i = 0; i < maps.length; i++) {
            ActionStates member = mappers.get(i).states;
            if (maps[i] != mappers.get(i).polledMap()) compile();
            states.readsKeyboard |= member.readsKeyboard;
            if (member.readsDevice && member.device == states.device) deviceHeld = true;
            if (member.pressedControl != null && states.pressedControl == null) {
                states.pressedControl = member.pressedControl;
                states.device = member.device;
                deviceHeld = true;
            }
        }
        for (int i = 0; i < maps.length && !deviceHeld; i++) {
            deviceHeld = mappers.get(i).states.readsDevice;
            states.device = deviceHeld ? mappers.get(i).states.device : null;
        }
        states.readsDevice = deviceHeld;
        for (int i = 0; i < merges.size(); i++) merges.get(i).run();
    }

    /** Like {@link ActionMapper#actionsSince}. */
    public Actions actionsSince(int tick) {
        states.since = tick;
        return states;
    }

    private void compile() {
        InputMap all = InputMap.UI;
        for (int i = 0; i < maps.length; i++) {
            maps[i] = mappers.get(i).polledMap();
            all = all.merge(maps[i]);
        }
        states.declare(all);
        merges.clear();
        for (Action action : all.actions()) {
            if (action instanceof ButtonAction button) merges.add(new ButtonMerge(button));
            else if (action instanceof AxisAction axis) merges.add(new AxisMerge(axis));
        }
    }

    private final class ButtonMerge implements Runnable {
        private final ButtonState union;
        private final List<ButtonState> members = new ArrayList<>();

        ButtonMerge(ButtonAction action) {
            union = states.button(action);
            for (ActionMapper mapper : mappers) {
                if (mapper.polledMap().has(action)) members.add(mapper.states.button(action));
            }
        }

        @Override
        public void run() {
            boolean down = false;
            boolean continues = false;
            int began = ButtonState.UNSEEN;
            union.heldFor = 0;
            for (int i = 0; i < members.size(); i++) {
                ButtonState member = members.get(i);
                down |= member.down;
                continues |= member.unbroken;
                began = Math.max(began, member.pressBegan);
                union.heldFor = Math.max(union.heldFor, member.heldFor);
            }
            union.advance(down, continues, began);
        }
    }

    private final class AxisMerge implements Runnable {
        private final AxisState union;
        private final List<AxisState> members = new ArrayList<>();

        AxisMerge(AxisAction action) {
            union = states.axisState(action);
            for (ActionMapper mapper : mappers) {
                if (mapper.polledMap().has(action)) members.add(mapper.states.axisState(action));
            }
        }

        @Override
        public void run() {
            union.value = 0;
            for (int i = 0; i < members.size(); i++) union.offer(members.get(i).value);
        }
    }
}
