package rgame.scene.input;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import rgame.api.input.Action;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.PadAxis;

/** What works one action on one kind of device. It may be nothing. */
record Sources(List<Control> buttons, List<AxisBinding.Pair> pairs, List<PadAxis> sticks) {
    static Sources of(InputMap map, Action action, boolean onPad) {
        return switch (action) {
            case ButtonAction button ->
                new Sources(
                        map.binding(button).controls().stream()
                                .filter(control -> control.isOnPad() == onPad)
                                .toList(),
                        List.of(),
                        List.of());
            case AxisAction axis ->
                new Sources(
                        List.of(),
                        map.binding(axis).pairs().stream()
                                .filter(pair -> pair.negative().isOnPad() == onPad)
                                .toList(),
                        onPad ? map.binding(axis).sticks() : List.of());
        };
    }

    /** Reads what {@link #toString} wrote. */
    static Sources parse(String text, boolean isAxis) {
        List<Control> buttons = new ArrayList<>();
        List<AxisBinding.Pair> pairs = new ArrayList<>();
        List<PadAxis> sticks = new ArrayList<>();
        for (String word : text.isBlank() ? new String[0] : text.strip().split("\\s+", -1)) {
            PadAxis stick = PadAxis.byId(word);
            int slash = word.indexOf('/');
            if (!isAxis) buttons.add(control(word));
            else if (stick != null) sticks.add(stick);
            else if (slash < 0) throw new IllegalArgumentException("\"" + word + "\" is neither an axis nor a pair");
            else pairs.add(new AxisBinding.Pair(control(word.substring(0, slash)), control(word.substring(slash + 1))));
        }
        return new Sources(buttons, pairs, sticks);
    }

    /** The game's binding on other controls, or as it is if they cannot work it: none at all, or half a chord. */
    static Binding bind(Binding game, Sources keyboard, Sources pad) {
        try {
            return switch (game) {
                case ButtonBinding button -> button.withControls(both(keyboard.buttons, pad.buttons));
                case AxisBinding _ ->
                    new AxisBinding(both(keyboard.pairs, pad.pairs), both(keyboard.sticks, pad.sticks));
            };
        } catch (IllegalArgumentException unusable) {
            return game;
        }
    }

    List<Control> controls() {
        List<Control> all = new ArrayList<>(buttons);
        for (AxisBinding.Pair pair : pairs) {
            all.add(pair.negative());
            all.add(pair.positive());
        }
        return all;
    }

    @Override
    public String toString() {
        var words = new StringJoiner(" ");
        buttons.forEach(control -> words.add(control.id()));
        pairs.forEach(
                pair -> words.add(pair.negative().id() + "/" + pair.positive().id()));
        sticks.forEach(stick -> words.add(stick.id()));
        return words.toString();
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    private static Control control(String id) {
        Control control = Control.byId(id);
        if (control == null) throw new IllegalArgumentException("there is no control \"" + id + "\"");
        return control;
    }
}
