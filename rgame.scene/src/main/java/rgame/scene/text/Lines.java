package rgame.scene.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rgame.scene.i18n.Text;

/** Breaks a text into lines no wider than a limit. Once its buffers have grown to the text, it allocates nothing. */
final class Lines {
    /** Sums of advances differ from a measured width in their last digits. */
    private static final double SLACK = 1e-6;

    private final List<Line> lines = new ArrayList<>(1);
    private int count;
    private double widest;
    private char[] chars = {};
    private Look[] looks = {};
    private boolean styled;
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
            start = Graphemes.next(text, end);
        } while (start < length);
    }

    private void applySpans(Text text, Look base) {
        styled = text.spanCount() > 0;
        if (!styled) return;
        if (looks.length < chars.length) looks = new Look[chars.length];
        Arrays.fill(looks, base);
        for (int span = 0; span < text.spanCount(); span++) {
            int start = text.spanStart(span);
            int end = text.spanEnd(span);
            if (start < end) Arrays.fill(looks, start, end, looks[start].inside(text.spanTag(span)));
        }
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
            pieceAdvances = new double[chars.length + 1];
        }
        for (int i = 0, at = line.start; i < line.pieceCount; i++) {
            Piece piece = line.piece(i);
            piece.look.font.advances(piece, pieceAdvances);
            int length = piece.length() - piece.markLength();
            System.arraycopy(pieceAdvances, piece.markLength(), advances, at, length);
            // The mark is dropped in shaping, and the first char's glyph may be counted under it.
            if (piece.markLength() > 0) advances[at] += pieceAdvances[0];
            at += length;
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
        for (int from = start, to; from < end; from = to) {
            Look look = styled ? looks[from] : base;
            to = styled ? from + 1 : end;
            while (to < end && looks[to] == look) to++;
            Piece piece = line.addPiece(look);
            piece.set(chars, from, to, mark, look);
            piece.x = line.width;
            piece.width = look.font.width(piece);
            line.width += piece.width;
        }
        for (int i = 0; line.rightToLeft && i < line.pieceCount; i++) {
            Piece piece = line.piece(i);
            piece.x = line.width - piece.x - piece.width;
        }
        return line;
    }

    private void keep(Line line) {
        widest = Math.max(widest, line.width);
        count++;
    }
}
