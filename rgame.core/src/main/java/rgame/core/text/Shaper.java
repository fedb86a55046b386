package rgame.core.text;

/** Turns a line of text into positioned glyphs, and remembers the lines in use. */
final class Shaper implements AutoCloseable {
    private final TextCache cache = new TextCache(1 << 18);
    private final Runs runs = new Runs();
    private final RunShaper harfBuzz = new RunShaper();
    private final ShapedLine line = new ShapedLine();
    private char[] chars = new char[256];

    /** The glyphs of a line, valid until the next call. */
    ShapedLine shape(Family family, CharSequence text) {
        int length = read(text);
        return latin(family).layOut(chars, length, line) ? line : shapeInFull(family, length);
    }

    /** The width of a line in units of shaping, or -1 if it needs shaping. */
    long latinWidth(Family family, CharSequence text) {
        int length = read(text);
        return latin(family).width(chars, length);
    }

    void visualOrder(Family family, CharSequence text, int[] out) {
        int length = read(text);
        replaceUndrawable(length);
        runs.split(family, chars, length);
        for (int run = 0, place = 0; run < runs.count(); run++) {
            int start = runs.start(run);
            int end = runs.end(run);
            for (int i = 0; i < end - start; i++) out[place++] = runs.isRightToLeft(run) ? ~(end - 1 - i) : start + i;
        }
    }

    private int read(CharSequence text) {
        int length = text.length();
        if (length > chars.length) chars = new char[length * 2];
        text.getChars(0, length, chars, 0);
        return length;
    }

    LatinTable latin(Family family) {
        NativeFace first = family.face(0);
        if (first.latin == null) first.latin = new LatinTable(first, harfBuzz);
        return first.latin;
    }

    private ShapedLine shapeInFull(Family family, int length) {
        replaceUndrawable(length);
        if (line.load(cache, family.id, chars, length)) return line;

        line.clear();
        runs.split(family, chars, length);
        harfBuzz.setText(chars, length);
        for (int run = 0; run < runs.count(); run++) {
            int face = runs.face(run);
            harfBuzz.shape(
                    family.face(face),
                    face,
                    runs.start(run),
                    runs.end(run),
                    runs.script(run),
                    runs.isRightToLeft(run),
                    line);
        }
        line.store(cache, family.id, chars, length);
        return line;
    }

    /** A control char, such as a newline or a tab, is a space. Half a surrogate pair is the replacement character. */
    private void replaceUndrawable(int length) {
        for (int i = 0; i < length; i++) {
            char c = chars[i];
            if (Character.isISOControl(c) || c == '\u2028' || c == '\u2029') {
                chars[i] = ' ';
            } else if (Character.isSurrogate(c)) {
                if (i + 1 < length && Character.isSurrogatePair(c, chars[i + 1])) i++;
                else chars[i] = '\uFFFD';
            }
        }
    }

    @Override
    public void close() {
        harfBuzz.close();
    }
}
