package rgame.scene.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.KeyCode;
import rgame.api.window.Window;

/**
 * Edits a line from the keyboard. The shortcuts of every system work on all of them, and go by the keys' positions, so
 * that a replay does the same everywhere.
 */
final class EditingKeys {
    private static final List<KeyCode> REPEATING =
            List.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.HOME, KeyCode.END, KeyCode.BACKSPACE, KeyCode.DELETE);

    /** An AZERTY keyboard has its A in the Q position. */
    private static final List<KeyCode> SHORTCUTS = List.of(KeyCode.A, KeyCode.Q, KeyCode.C, KeyCode.X, KeyCode.V);

    private final LineEditor line;

    /** The keys that were down in the last tick, as bits in the order of the two lists. */
    private int wereDown;

    private @Nullable KeyCode held;
    private double heldSeconds;
    private int repeats;

    EditingKeys(LineEditor line) {
        this.line = line;
    }

    static boolean isShiftDown(Actions actions) {
        return actions.isDown(KeyCode.LEFT_SHIFT) || actions.isDown(KeyCode.RIGHT_SHIFT);
    }

    /** Ignores the keys that are down already. */
    void begin() {
        wereDown = -1;
        held = null;
    }

    void update(double dt) {
        heldSeconds += dt;
    }

    void read(Actions actions, @Nullable Window window) {
        line.insert(actions.typedText());
        for (int i = 0; i < SHORTCUTS.size(); i++) {
            if (wentDown(actions, SHORTCUTS.get(i), REPEATING.size() + i) && isCommand(actions)) {
                command(SHORTCUTS.get(i), window);
            }
        }
        for (int i = 0; i < REPEATING.size(); i++) {
            if (wentDown(actions, REPEATING.get(i), i)) {
                held = REPEATING.get(i);
                heldSeconds = 0;
                repeats = 1;
                edit(held, actions);
            }
        }
        if (held != null && !actions.isDown(held)) held = null;
        if (held != null && DirectionRepeat.stepsDue(heldSeconds) > repeats) {
            repeats = DirectionRepeat.stepsDue(heldSeconds);
            edit(held, actions);
        }
    }

    /** A tick names only the first key pressed in it, which may be the modifier. */
    private boolean wentDown(Actions actions, KeyCode key, int bit) {
        boolean down = actions.isDown(key);
        boolean wasDown = (wereDown & 1 << bit) != 0;
        wereDown = down ? wereDown | 1 << bit : wereDown & ~(1 << bit);
        return actions.pressedControl() == key || (down && !wasDown);
    }

    private void command(KeyCode key, @Nullable Window window) {
        if (key == KeyCode.A || key == KeyCode.Q) {
            line.selectAll();
        } else if (window != null && key == KeyCode.V) {
            window.paste();
        } else if (window != null && line.hasSelection()) {
            window.copy(line.selected());
            if (key == KeyCode.X) line.deleteTo(line.caret());
        }
    }

    private void edit(KeyCode key, Actions actions) {
        boolean selecting = isShiftDown(actions);
        int way = key == KeyCode.LEFT || key == KeyCode.HOME || key == KeyCode.BACKSPACE ? -1 : 1;
        boolean toTheEnd = key == KeyCode.HOME || key == KeyCode.END || isSuperDown(actions);
        boolean byWord = isCtrlDown(actions) || isAltDown(actions);
        int to = toTheEnd ? (way < 0 ? 0 : line.text().length()) : line.beside(way, byWord);
        if (key == KeyCode.BACKSPACE || key == KeyCode.DELETE) {
            line.deleteTo(to);
        } else if (line.hasSelection() && !selecting && !toTheEnd && !byWord) {
            line.moveTo(way < 0 ? line.selectionStart() : line.selectionEnd(), false);
        } else {
            line.moveTo(to, selecting);
        }
    }

    /** Windows reports AltGr, which types characters, as Ctrl with Alt. */
    private static boolean isCommand(Actions actions) {
        return (isCtrlDown(actions) || isSuperDown(actions)) && !isAltDown(actions);
    }

    private static boolean isCtrlDown(Actions actions) {
        return actions.isDown(KeyCode.LEFT_CTRL) || actions.isDown(KeyCode.RIGHT_CTRL);
    }

    private static boolean isAltDown(Actions actions) {
        return actions.isDown(KeyCode.LEFT_ALT) || actions.isDown(KeyCode.RIGHT_ALT);
    }

    private static boolean isSuperDown(Actions actions) {
        return actions.isDown(KeyCode.LEFT_SUPER) || actions.isDown(KeyCode.RIGHT_SUPER);
    }
}
