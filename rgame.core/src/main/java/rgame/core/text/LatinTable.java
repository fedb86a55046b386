package rgame.core.text;

import java.util.Arrays;
import org.lwjgl.util.harfbuzz.HarfBuzz;

/**
 * Lays out Latin-1 text from a table of pairs, many times faster than shaping it and with the same result.
 *
 * <p>It takes only the characters that the face never replaces or moves by their wider context, and it learns each
 * pair's kerning from HarfBuzz. A line with any other character, or with a pair that does more than kern, is shaped.
 */
final class LatinTable {
    static final int CHARS = 256;

    /** From {@link #step}: the pair needs shaping. */
    static final int COMPLEX = Short.MIN_VALUE;

    private static final short UNKNOWN = Short.MIN_VALUE + 1;

    /** Not a power of two, or the rows of all the digits would compete for a few lines of the processor's cache. */
    private static final int ROW = CHARS + 32;

    private final NativeFace face;
    private final RunShaper harfBuzz;
    private final ShapedLine probe = new ShapedLine();
    private final char[] pair = new char[2];

    /** Zero for a character that needs shaping. */
    private final char[] glyphs = new char[CHARS];

    /** The advance of each first char before each second, where a second of 0 is the end of the line. */
    private final short[] steps = new short[CHARS * ROW];

    LatinTable(NativeFace face, RunShaper harfBuzz) {
        this.face = face;
        this.harfBuzz = harfBuzz;
        Arrays.fill(steps, UNKNOWN);
        ContextFreeChars.of(face).chars().forEach(c -> glyphs[c] = (char) face.glyph(c));
    }

    /** Fills {@code out} and returns true, unless the line needs shaping. */
    boolean layOut(char[] text, int length, ShapedLine out) {
        out.clear();
        for (int i = 0; i < length; i++) {
            int step = step(text[i], i + 1 < length ? text[i + 1] : 0);
            if (step == COMPLEX) return false;
            out.add(0, glyphs[text[i]], i, false, step, 0, 0);
        }
        return true;
    }

    /** The sum of a line's advances, or -1 if it needs shaping. */
    long width(char[] text, int length) {
        long width = 0;
        for (int i = 0; i < length; i++) {
            int step = step(text[i], i + 1 < length ? text[i + 1] : 0);
            if (step == COMPLEX) return -1;
            width += step;
        }
        return width;
    }

    int glyph(int c) {
        return glyphs[c];
    }

    /** How far a char moves the pen when another follows it, or {@link #COMPLEX}. */
    int step(int first, int second) {
        int step = knownStep(first, second);
        return step != UNKNOWN ? step : learn(first, second);
    }

    /** Like {@link #step}, but negative too for a pair that has not been asked about yet. */
    int knownStep(int first, int second) {
        return (first | second) >= CHARS ? COMPLEX : steps[first * ROW + second];
    }

    private int learn(int first, int second) {
        int step = glyphs[first] == 0 || (second != 0 && glyphs[second] == 0) ? COMPLEX : shapedStep(first, second);
        steps[first * ROW + second] = (short) (step > 0 && step <= Short.MAX_VALUE ? step : COMPLEX);
        return steps[first * ROW + second];
    }

    private int shapedStep(int first, int second) {
        int secondAlone = second == 0 ? 0 : step(second, 0);
        int length = second == 0 ? 1 : 2;
        pair[0] = (char) first;
        pair[1] = (char) second;
        probe.clear();
        harfBuzz.setText(pair, length);
        harfBuzz.shape(face, 0, 0, length, HarfBuzz.HB_SCRIPT_LATIN, false, probe);
        if (probe.count() != length || probe.offsetX(0) != 0) return COMPLEX;
        for (int i = 0; i < length; i++) {
            if (probe.key(i) != glyphs[pair[i]] || probe.offsetY(i) != 0) return COMPLEX;
        }
        if (second == 0) return probe.advance(0);
        // An old kern table's value is shared between the two glyphs, which comes to the same as moving the second.
        return probe.advance(1) - probe.offsetX(1) == secondAlone ? probe.advance(0) + probe.offsetX(1) : COMPLEX;
    }
}
