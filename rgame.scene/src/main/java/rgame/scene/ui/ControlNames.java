package rgame.scene.ui;

import java.util.List;
import java.util.StringJoiner;
import rgame.api.input.Control;
import rgame.api.window.Window;
import rgame.scene.Node2D;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;

/** The words that the engine itself shows. Each is English unless the game's translations have its key. */
final class ControlNames {
    private ControlNames() {}

    /** Names controls by {@code rgame.control.ID} where there is one, and else by the keyboard's layout. */
    static String of(Node2D node, List<Control> controls) {
        Window window = node.findSystem(Window.class);
        var names = new StringJoiner(" / ");
        for (Control control : controls) {
            names.add(text(node, "control." + control.id(), window == null ? control.label() : window.label(control)));
        }
        return names.toString();
    }

    static Text text(Node2D node, String key, String english) {
        Translations translations = node.system(Translations.class);
        boolean translated = translations.has("rgame." + key);
        return translated ? Text.key("rgame." + key).bind(translations) : Text.literal(english);
    }

    /** A count that changes when the language does. */
    static long generation(Node2D node) {
        return node.system(Translations.class).generation();
    }
}
