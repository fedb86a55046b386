package rgame.scene.text;

import java.util.Objects;

/**
 * A stretch of one line in one look, and so one call to the renderer. Where a paragraph has right-to-left text, the
 * piece begins with a mark that gives it the paragraph's direction, whatever its own first letter is.
 */
final class Piece implements CharSequence {
    static final char LEFT_TO_RIGHT_MARK = '\u200E';
    static final char RIGHT_TO_LEFT_MARK = '\u200F';

    Look look;

    /** From the left edge of its line. */
    double x;

    double width;
    private char[] source = {};
    private int start;
    private int end;
    private char mark;

    Piece(Look look) {
        this.look = look;
    }

    void set(char[] source, int start, int end, char mark, Look look) {
        if (source != this.source) this.source = source;
        if (look != this.look) this.look = look;
        this.start = start;
        this.end = end;
        this.mark = mark;
    }

    /** How many of its chars lie before an index of the whole text. */
    int lengthBefore(int index) {
        return index <= start ? 0 : Math.min(index, end) - start + markLength();
    }

    int markLength() {
        return mark == 0 ? 0 : 1;
    }

    @Override
    public int length() {
        return end - start + markLength();
    }

    @Override
    public char charAt(int index) {
        return Objects.checkIndex(index, length()) < markLength() ? mark : source[start + index - markLength()];
    }

    @Override
    public void getChars(int from, int to, char[] out, int outStart) {
        if (mark == 0) System.arraycopy(source, start + from, out, outStart, to - from);
        else CharSequence.super.getChars(from, to, out, outStart);
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return toString().substring(from, to);
    }

    @Override
    public String toString() {
        return (mark == 0 ? "" : String.valueOf(mark)) + new String(source, start, end - start);
    }
}
