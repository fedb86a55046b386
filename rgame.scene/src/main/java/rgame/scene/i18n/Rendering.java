package rgame.scene.i18n;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A template with its values filled in: plain characters, and the spans that its tags cover. */
final class Rendering {
    private static final char FIRST_STRONG_ISOLATE = '\u2068';
    private static final char POP_ISOLATE = '\u2069';
    private static final char FIRST_RIGHT_TO_LEFT = '\u0590';
    private static final int STILL_OPEN = -1;

    final StringBuilder chars = new StringBuilder(32);
    final List<String> tags = new ArrayList<>(0);
    private int[] bounds = {};

    void clear() {
        chars.setLength(0);
        tags.clear();
    }

    boolean isPlainLine() {
        for (int i = 0; i < chars.length(); i++) {
            char c = chars.charAt(i);
            if (c < ' ' || c >= FIRST_RIGHT_TO_LEFT) return false;
        }
        return tags.isEmpty();
    }

    int start(int span) {
        return bounds[span * 2];
    }

    int end(int span) {
        return bounds[span * 2 + 1];
    }

    void render(Template template, Values values) {
        List<Template.Part> parts = template.parts();
        for (int i = 0; i < parts.size(); i++) {
            Template.Part part = parts.get(i);
            switch (part.kind()) {
                case LITERAL -> chars.append(part.text());
                case VARIABLE -> append(values.require(part.text()), values.decimalSeparator, template.rightToLeft());
                case OPEN -> open(part.text());
                case CLOSE -> close();
            }
        }
    }

    private void append(Value value, char decimalSeparator, boolean amongRightToLeft) {
        int start = chars.length();
        value.appendTo(chars, decimalSeparator);
        // A name of the other direction would turn the sentence round, or pull a number out of its place.
        if (!value.isNumber() && (amongRightToLeft || hasRightToLeft(start))) {
            chars.insert(start, FIRST_STRONG_ISOLATE).append(POP_ISOLATE);
        }
    }

    private boolean hasRightToLeft(int from) {
        for (int i = from; i < chars.length(); i++) {
            switch (Character.getDirectionality(chars.codePointAt(i))) {
                case Character.DIRECTIONALITY_RIGHT_TO_LEFT,
                        Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC,
                        Character.DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE -> {
                    return true;
                }
                default -> {}
            }
        }
        return false;
    }

    private void open(String tag) {
        int at = tags.size() * 2;
        if (at == bounds.length) bounds = Arrays.copyOf(bounds, at * 2 + 4);
        bounds[at] = chars.length();
        bounds[at + 1] = STILL_OPEN;
        tags.add(tag);
    }

    private void close() {
        int span = tags.size() - 1;
        while (end(span) != STILL_OPEN) span--;
        bounds[span * 2 + 1] = chars.length();
    }
}
