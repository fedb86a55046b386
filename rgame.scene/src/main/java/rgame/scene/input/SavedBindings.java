package rgame.scene.input;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import rgame.api.input.Action;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.PadAxis;

/**
 * Turns a player's changes to the bindings into text and back, for a game to keep with its settings. Only changes are
 * kept, so actions that a later release adds or rebinds still get their defaults.
 */
public final class SavedBindings {
    private static final String HEADER = "rgame bindings 1";

    private SavedBindings() {}

    /** A header, then a line such as {@code fire = KEY_F PAD_A} for each action that differs from the defaults. */
    public static String write(InputMap map, InputMap defaults) {
        var text = new StringBuilder(HEADER).append('\n');
        for (Action action : map.actions()) {
            String sources = sources(map, action);
            if (defaults.has(action) && !sources.equals(sources(defaults, action))) {
                text.append(action.name()).append(" = ").append(sources).append('\n');
            }
        }
        return text.toString();
    }

    /**
     * The defaults with saved changes made. Lines for actions that the game no longer has are skipped.
     *
     * @throws IllegalArgumentException naming the line, if the text is damaged or from a newer version
     */
    public static InputMap read(String text, InputMap defaults) {
        List<String> lines = text.lines().map(String::strip).toList();
        if (lines.isEmpty() || !lines.getFirst().equals(HEADER)) {
            throw new IllegalArgumentException("Saved bindings, line 1: expected \"" + HEADER + "\"");
        }
        InputMap map = defaults;
        for (int i = 1; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isEmpty()) map = apply(map, lines.get(i));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("Saved bindings, line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return map;
    }

    private static String sources(InputMap map, Action action) {
        var words = new StringJoiner(" ");
        switch (action) {
            case ButtonAction button -> map.binding(button).controls().forEach(control -> words.add(control.id()));
            case AxisAction axis -> {
                map.binding(axis)
                        .pairs()
                        .forEach(pair -> words.add(
                                pair.negative().id() + "/" + pair.positive().id()));
                map.binding(axis).sticks().forEach(stick -> words.add(stick.id()));
            }
        }
        return words.toString();
    }

    private static InputMap apply(InputMap map, String line) {
        int equals = line.lastIndexOf('=');
        if (equals < 1) throw new IllegalArgumentException("expected \"action = controls\"");
        String name = line.substring(0, equals).strip();
        List<String> words = List.of(line.substring(equals + 1).strip().split("\\s+", -1));
        boolean isAxis = words.getFirst().contains("/") || PadAxis.byId(words.getFirst()) != null;
        if (isAxis) return map.has(AxisAction.named(name)) ? map.axis(AxisAction.named(name), axis(words)) : map;
        ButtonAction action = ButtonAction.named(name);
        if (!map.has(action)) return map;
        return map.button(
                action,
                map.binding(action)
                        .withControls(words.stream().map(SavedBindings::control).toList()));
    }

    private static AxisBinding axis(List<String> words) {
        List<AxisBinding.Pair> pairs = new ArrayList<>();
        List<PadAxis> sticks = new ArrayList<>();
        for (String word : words) {
            PadAxis stick = PadAxis.byId(word);
            int slash = word.indexOf('/');
            if (stick != null) sticks.add(stick);
            else if (slash < 0) throw new IllegalArgumentException("\"" + word + "\" is neither an axis nor a pair");
            else pairs.add(new AxisBinding.Pair(control(word.substring(0, slash)), control(word.substring(slash + 1))));
        }
        return new AxisBinding(pairs, sticks);
    }

    private static Control control(String id) {
        Control control = Control.byId(id);
        if (control == null) throw new IllegalArgumentException("there is no control \"" + id + "\"");
        return control;
    }
}
