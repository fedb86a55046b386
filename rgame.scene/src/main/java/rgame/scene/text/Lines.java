package rgame.scene.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.scene.i18n.Text;

/** Breaks a text into lines no wider than a limit. Once its buffers have grown to the text, it allocates nothing. */
final class Lines {
    /** Sums of advances differ from a measured width in their last digits. */
    private static final double SLACK = 1e-6;

    private final List<Line> lines = new ArrayList<>(1);
    private int count;
    private double widest;
    private char[] chars = {};
    private @Nullable Spans spans;
    private double[] advances = {};
    private double[] pieceAdvances = {};

    int count() {
        return count;
    }

    Line get(int index) {
        return lines.get(index);
    }

    double widest() {
        return widest;
    }

    void layOut(Text text, Look base, double limit) {
        int length = text.length();
        if (length > chars.length) chars = new char[length + 8];
        text.getChars(0, length, chars, 0);
        applySpans(text, base);
        count = 0;
        widest = 0;
        int start = 0;
        do {
            int end = start;
            while (end < length && !LineBreaks.isNewline(chars[end])) end++;
            wrap(text, start, end, base, limit);
            start = end + (end + 1 < length && chars[end] == '\r' && chars[end + 1] == '\n' ? 2 : 1);
        } while (start < length);
    }

    private void applySpans(Text text, Look base) {
        if (spans == null && text.spanCount() > 0) spans = new Spans();
        if (spans != null) spans.read(text, base, chars.length);
    }

    /** Lays out the chars between two newlines. */
    private void wrap(Text text, int start, int end, Look base, double limit) {
        char mark = LineBreaks.directionMark(chars, start, end);
        Line whole = fill(start, end, mark, base);
        if (whole.width <= limit + SLACK) {
            keep(whole);
            return;
        }
        measureChars(whole);
        for (int at = start; at < end; ) {
            int lineEnd = breakAfter(text, at, end, end, limit);
            Line line = fill(at, lineEnd, mark, base);
            // A line shapes a little differently alone than it did amid its neighbours.
            while (line.width > limit + SLACK && Graphemes.next(text, at) < lineEnd) {
                lineEnd = breakAfter(text, at, lineEnd - 1, end, limit);
                line = fill(at, lineEnd, mark, base);
            }
            keep(line);
            at = lineEnd;
            while (at < end && LineBreaks.isSpace(chars[at])) at++;
        }
    }

    /** The end of the line from {@code start}: the last break that fits, else the last grapheme, else the first. */
    private int breakAfter(Text text, int start, int latest, int end, double limit) {
        int lastBreak = start;
        int fitted = start;
        double width = 0;
        for (int before = ' '; fitted < end; ) {
            int current = Character.codePointAt(chars, fitted, end);
            boolean breaks = LineBreaks.isSpace(chars[fitted]) || LineBreaks.allowsBetween(before, current);
            if (breaks && !LineBreaks.isSpace(before)) lastBreak = fitted;
            int next = Math.min(Graphemes.next(text, fitted), end);
            for (int i = fitted; i < next; i++) width += advances[i];
            if (width > limit + SLACK || next > latest) {
                return lastBreak > start ? lastBreak : fitted > start ? fitted : next;
            }
            before = current;
            fitted = next;
        }
        return end;
    }

    private void measureChars(Line line) {
        if (advances.length < chars.length) {
            advances = new double[chars.length];
            pieceAdvances = new double[chars.length + Piece.MOST_CONTROLS];
        }
        for (int i = 0; i < line.pieceCount; i++) {
            Piece piece = line.piece(i);
            piece.look.font.advances(piece, pieceAdvances);
            System.arraycopy(pieceAdvances, piece.lead, advances, piece.start, piece.end - piece.start);
            // Controls are dropped in shaping, and the first char's glyph may be counted under one.
            for (int control = 0; control < piece.lead; control++) advances[piece.start] += pieceAdvances[control];
        }
    }

    /** Fills and measures the next line, which counts only once it is kept. */
    private Line fill(int start, int end, char mark, Look base) {
        if (count == lines.size()) lines.add(new Line());
        Line line = lines.get(count);
        line.start = start;
        line.end = end;
        line.rightToLeft = mark == Piece.RIGHT_TO_LEFT_MARK;
        line.pieceCount = 0;
        line.width = 0;
        if (start == end) return line;
        if (spans != null) {
            spans.cut(chars, mark, line);
        } else {
            Piece piece = line.next(base);
            piece.set(chars, start, end, mark);
            line.keep(piece);
        }
        return line;
    }

    private void keep(Line line) {
        widest = Math.max(widest, line.width);
        count++;
    }
}
