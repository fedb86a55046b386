package rgame.scene.text;

import java.util.Arrays;
import rgame.scene.i18n.Text;

/** The look of each char of a text that has tags, and the cutting of its lines into pieces of one look. */
final class Spans {
    /** The Arabic letters that never join the one after them, as first and last of each range. */
    private static final String NEVER_JOIN_FORWARD = "\u0621\u0625\u0627\u0627\u0629\u0629\u062F\u0632\u0648\u0648"
            + "\u0671\u0677\u0688\u0699\u06C0\u06C0\u06C3\u06CB\u06CD\u06CD\u06CF\u06CF\u06D2\u06D5";

    private static final char HAMZA = '\u0621';

    private Look[] looks = {};
    private int[] order = {};

    void read(Text text, Look base, int capacity) {
        if (looks.length < capacity) looks = new Look[capacity];
        Arrays.fill(looks, base);
        for (int span = 0; span < text.spanCount(); span++) {
            int start = text.spanStart(span);
            int end = text.spanEnd(span);
            if (start < end) Arrays.fill(looks, start, end, looks[start].inside(text.spanTag(span)));
        }
    }

    /** Fills a line that is not empty. */
    void cut(char[] chars, char mark, Line line) {
        int firstChange = endOfLook(line.start, line.end);
        if (mark != Piece.NO_MARK && firstChange < line.end) {
            cutMixed(chars, mark, line);
            return;
        }
        for (int from = line.start, to; from < line.end; from = to) {
            to = endOfLook(from, line.end);
            Piece piece = line.next(looks[from]);
            piece.set(chars, from, to, mark);
            line.keep(piece);
        }
    }

    private int endOfLook(int from, int limit) {
        int to = from + 1;
        while (to < limit && looks[to] == looks[from]) to++;
        return to;
    }

    /** Orders the whole line first, and then cuts wherever the look or the direction changes. */
    private void cutMixed(char[] chars, char mark, Line line) {
        if (order.length <= chars.length) order = new int[chars.length + 1];
        Piece whole = line.next(looks[line.start]);
        whole.set(chars, line.start, line.end, mark);
        whole.look.font.visualOrder(whole, order);
        int count = whole.length();
        for (int first = 0, last; first < count; first = last + 1) {
            last = first;
            int at = indexAt(first, line);
            if (at < line.start) continue;
            while (last + 1 < count
                    && order[last + 1] == order[last] + 1
                    && (order[last + 1] < 0) == (order[first] < 0)
                    && indexAt(last + 1, line) >= line.start
                    && looks[indexAt(last + 1, line)] == looks[at]) {
                last++;
            }
            int from = Math.min(at, indexAt(last, line));
            int to = Math.max(at, indexAt(last, line)) + 1;
            char direction = order[first] < 0 ? Piece.RIGHT_TO_LEFT_OVERRIDE : Piece.LEFT_TO_RIGHT_OVERRIDE;
            Piece piece = line.next(looks[at]);
            piece.set(chars, from, to, direction, joinsAt(chars, from, line), joinsAt(chars, to, line));
            line.keep(piece);
        }
    }

    /** The index in the text of the char at a place from the left. The line's mark comes just before its start. */
    private int indexAt(int place, Line line) {
        return line.start - 1 + (order[place] < 0 ? ~order[place] : order[place]);
    }

    /** Whether the letters on the two sides of a cut are joined. */
    private static boolean joinsAt(char[] chars, int cut, Line line) {
        int before = cut - 1;
        while (before >= line.start && Character.getType(chars[before]) == Character.NON_SPACING_MARK) before--;
        if (before < line.start || cut == line.end) return false;
        for (int i = 0; i < NEVER_JOIN_FORWARD.length(); i += 2) {
            if (chars[before] >= NEVER_JOIN_FORWARD.charAt(i) && chars[before] <= NEVER_JOIN_FORWARD.charAt(i + 1)) {
                return false;
            }
        }
        return isArabicLetter(chars[before]) && isArabicLetter(chars[cut]) && chars[cut] != HAMZA;
    }

    private static boolean isArabicLetter(char c) {
        return Character.isLetter(c) && Character.getDirectionality(c) == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }
}
