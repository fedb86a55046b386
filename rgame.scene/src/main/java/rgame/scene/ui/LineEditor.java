package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.input.KeyCode;
import rgame.scene.text.Graphemes;

/** A line of text with a caret, which moves and deletes by grapheme. */
final class LineEditor {
    /** What a pad turns through. */
    private static final String WHEEL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -_.";

    final int maxLength;
    private String text = "";
    private int caret;

    LineEditor(int maxLength) {
        this.maxLength = maxLength;
    }

    String text() {
        return text;
    }

    int caret() {
        return caret;
    }

    void replace(String other) {
        splice(0, text.length(), "");
        insert(other);
    }

    /** Inserts as much as fits. */
    void insert(String typed) {
        for (int at = 0; at < typed.length(); ) {
            int end = Graphemes.next(typed, at);
            if (!Character.isISOControl(typed.charAt(at))) {
                String grapheme = typed.substring(at, end);
                // An accent typed on its own joins the letter before it, so only the result can be counted.
                if (Graphemes.count(text.substring(0, caret) + grapheme + text.substring(caret)) > maxLength) return;
                splice(caret, caret, grapheme);
            }
            at = end;
        }
    }

    void edit(KeyCode key) {
        switch (key) {
            case BACKSPACE -> splice(Graphemes.previous(text, caret), caret, "");
            case DELETE -> splice(caret, Graphemes.next(text, caret), "");
            case LEFT -> caret = Graphemes.previous(text, caret);
            case RIGHT -> caret = Graphemes.next(text, caret);
            case HOME -> caret = 0;
            case END -> caret = text.length();
            default -> {}
        }
    }

    /** Edits as an arcade machine does, at the character before the caret. */
    void turn(@Nullable Heading heading) {
        if (heading == null) return;
        if (heading == Heading.LEFT) {
            edit(KeyCode.BACKSPACE);
        } else if (heading == Heading.RIGHT || caret == 0) {
            insert(caret == 0 ? "A" : "a");
        } else {
            int start = Graphemes.previous(text, caret);
            int turned = Math.floorMod(WHEEL.indexOf(text.charAt(start)) - heading.dy, WHEEL.length());
            splice(start, caret, WHEEL.substring(turned, turned + 1));
        }
    }

    private void splice(int start, int end, String middle) {
        text = text.substring(0, start) + middle + text.substring(end);
        caret = start + middle.length();
    }
}
