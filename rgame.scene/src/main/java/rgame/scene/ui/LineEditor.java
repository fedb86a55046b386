package rgame.scene.ui;

import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.scene.text.Graphemes;

/** A line of text with a caret and a selection, which move and delete by grapheme. */
final class LineEditor {
    /** What a pad turns through. */
    private static final String WHEEL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -_.";

    private static final Pattern BREAK_BETWEEN_WORDS = Pattern.compile("(?<=\\S)[\\t\\r\\n]+(?=\\S)");

    final int maxLength;
    private String text = "";
    private int caret;

    /** The other end of the selection, which is the caret when there is none. */
    private int anchor;

    LineEditor(int maxLength) {
        this.maxLength = maxLength;
    }

    String text() {
        return text;
    }

    int caret() {
        return caret;
    }

    int selectionStart() {
        return Math.min(anchor, caret);
    }

    int selectionEnd() {
        return Math.max(anchor, caret);
    }

    boolean hasSelection() {
        return anchor != caret;
    }

    String selected() {
        return text.substring(selectionStart(), selectionEnd());
    }

    void moveTo(int index, boolean selecting) {
        caret = index;
        if (!selecting) anchor = index;
    }

    void selectAll() {
        anchor = 0;
        caret = text.length();
    }

    /** The place one grapheme, or one word, from the caret: before it for a way of -1, and after it for 1. */
    int beside(int way, boolean byWord) {
        IntUnaryOperator step = at -> way < 0 ? Graphemes.previous(text, at) : Graphemes.next(text, at);
        if (!byWord) return step.applyAsInt(caret);
        int at = caret;
        boolean inWord = false;
        for (int next = step.applyAsInt(at); next != at; at = next, next = step.applyAsInt(at)) {
            boolean space = Character.isWhitespace(text.charAt(Math.min(at, next)));
            if (space && inWord) break;
            inWord |= !space;
        }
        return at;
    }

    /** Deletes the selection or, with none, from the caret to a place. */
    void deleteTo(int index) {
        if (!hasSelection()) anchor = index;
        replaceSelection("");
    }

    void replace(String other) {
        selectAll();
        replaceSelection("");
        insert(other);
    }

    /** Inserts as much as fits, in place of the selection. Words on separate lines stay apart. */
    void insert(String given) {
        if (given.isEmpty()) return;
        String typed = BREAK_BETWEEN_WORDS.matcher(given).replaceAll(" ");
        for (int at = 0; at < typed.length(); ) {
            int end = Graphemes.next(typed, at);
            if (!Character.isISOControl(typed.charAt(at))) {
                String grapheme = typed.substring(at, end);
                // An accent typed on its own joins the letter before it, so only the result can be counted.
                String result = withSelectionAs(grapheme);
                if (result.length() > maxLength && Graphemes.count(result) > maxLength) return;
                replaceSelection(grapheme);
            }
            at = end;
        }
    }

    /** Edits as an arcade machine does, at the character before the caret. */
    void turn(@Nullable Heading heading) {
        if (heading == null) return;
        if (heading == Heading.LEFT) {
            deleteTo(beside(-1, false));
        } else if (heading == Heading.RIGHT || caret == 0) {
            insert(caret == 0 ? "A" : "a");
        } else {
            anchor = beside(-1, false);
            int turned = Math.floorMod(WHEEL.indexOf(text.charAt(anchor)) - heading.dy, WHEEL.length());
            replaceSelection(WHEEL.substring(turned, turned + 1));
        }
    }

    private String withSelectionAs(String middle) {
        return text.substring(0, selectionStart()) + middle + text.substring(selectionEnd());
    }

    private void replaceSelection(String middle) {
        int end = selectionStart() + middle.length();
        text = withSelectionAs(middle);
        moveTo(end, false);
    }
}
