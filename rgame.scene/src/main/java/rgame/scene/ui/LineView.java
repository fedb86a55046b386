package rgame.scene.ui;

import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.scene.text.Graphemes;

/** Where a line that is being edited stands in its box. Each x is from the box's left edge. */
final class LineView {
    private final LineEditor line;
    private double scroll;
    private double[] advances = {};
    private double[] lefts = {};
    private int[] order = {};

    LineView(LineEditor line) {
        this.line = line;
    }

    double textX() {
        return -scroll;
    }

    double caretX(Font font) {
        return font.caretX(line.text(), line.caret()) - scroll;
    }

    void rewind() {
        scroll = 0;
    }

    /** Scrolls as little as shows the caret, and leaves no gap after the text. */
    void follow(Font font, double room) {
        double caret = font.caretX(line.text(), line.caret());
        scroll = Math.min(scroll, Math.min(Math.floor(caret), Math.ceil(font.width(line.text()) - room)));
        scroll = Math.max(0, Math.max(scroll, Math.ceil(caret - room)));
    }

    /** The place between two graphemes that is nearest to a point. */
    int indexAt(Font font, double x) {
        String text = line.text();
        double wanted = Math.clamp(x + scroll, 0, font.width(text));
        int nearest = text.length();
        double least = Math.abs(font.caretX(text, nearest) - wanted);
        measure(font);
        for (int at = 0; at < text.length(); at = Graphemes.next(text, at)) {
            // Placing a caret reads the whole line, so only those close by are tried.
            if (Math.abs(lefts[at] - wanted) > advances[at] + 2 * font.height()) continue;
            double distance = Math.abs(font.caretX(text, at) - wanted);
            if (distance < least) {
                least = distance;
                nearest = at;
            }
        }
        return nearest;
    }

    /** Fills in behind the selected chars, which in a line of two directions may stand apart. */
    void drawSelection(Renderer renderer, Font font, double left, double top, Color color) {
        measure(font);
        for (int at = line.selectionStart(); at < line.selectionEnd(); at++) {
            double x = left - scroll + lefts[at];
            renderer.rect(Math.rint(x), top, Math.rint(x + advances[at]) - Math.rint(x), font.height(), color);
        }
    }

    /** Finds each char's width, and its left edge within the line. */
    private void measure(Font font) {
        String text = line.text();
        if (order.length < text.length()) {
            order = new int[text.length() * 2];
            advances = new double[order.length];
            lefts = new double[order.length];
        }
        font.advances(text, advances);
        font.visualOrder(text, order);
        double x = 0;
        for (int i = 0; i < text.length(); i++) {
            int index = order[i] < 0 ? ~order[i] : order[i];
            lefts[index] = x;
            x += advances[index];
        }
    }
}
