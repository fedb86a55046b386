package rgame.scene.text;

import java.util.Objects;
import rgame.api.graphics.VersionedText;

/**
 * A stretch of one line in one look, and so one call to the renderer. Round its chars it may have controls that draw
 * nothing, and that make it shape alone as it would in its place: a direction before, and a joiner at either end.
 */
final class Piece implements VersionedText {
    static final char NO_MARK = 0;
    static final char LEFT_TO_RIGHT_MARK = '\u200E';
    static final char RIGHT_TO_LEFT_MARK = '\u200F';
    static final char LEFT_TO_RIGHT_OVERRIDE = '\u202D';
    static final char RIGHT_TO_LEFT_OVERRIDE = '\u202E';

    static final int MOST_CONTROLS = 3;

    private static final char JOINER = '\u200D';

    Look look;

    /** From the left edge of its line. */
    double x;

    /** Where it lies in the whole text. */
    int start;

    int end;

    /** The number of controls before its own chars. */
    int lead;

    private char[] chars = {};
    private int length;
    private long version;

    Piece(Look look) {
        this.look = look;
    }

    /** Becomes a part of a line, with no controls but a mark. */
    void set(char[] text, int start, int end, char mark) {
        set(text, start, end, mark, false, false);
    }

    void set(char[] text, int start, int end, char mark, boolean joinsBefore, boolean joinsAfter) {
        version++;
        this.start = start;
        this.end = end;
        // With room to spare, so that it does not grow each time that a line breaks elsewhere.
        if (end - start + MOST_CONTROLS > chars.length)
            chars = new char[Math.min(text.length, 2 * (end - start) + 64) + MOST_CONTROLS];
        lead = 0;
        if (mark != NO_MARK) chars[lead++] = mark;
        if (joinsBefore) chars[lead++] = JOINER;
        System.arraycopy(text, start, chars, lead, end - start);
        length = lead + end - start;
        if (joinsAfter) chars[length++] = JOINER;
    }

    /** How many of its chars lie before an index of the whole text. */
    int lengthBefore(int index) {
        return index >= end ? length : index <= start ? 0 : lead + index - start;
    }

    @Override
    public long version() {
        return version;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return chars[Objects.checkIndex(index, length)];
    }

    @Override
    public void getChars(int from, int to, char[] out, int outStart) {
        System.arraycopy(chars, from, out, outStart, to - from);
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return toString().substring(from, to);
    }

    @Override
    public String toString() {
        return new String(chars, 0, length);
    }
}
