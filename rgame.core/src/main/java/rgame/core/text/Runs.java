package rgame.core.text;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_COMMON;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_INHERITED;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_UNKNOWN;

import java.util.Arrays;
import org.lwjgl.util.harfbuzz.HarfBuzz;

/** Cuts a line into runs of one direction, script and face, which is what HarfBuzz shapes, in left-to-right order. */
final class Runs {
    private static final int START = 0;
    private static final int END = 1;
    private static final int LEVEL = 2;
    private static final int SCRIPT = 3;
    private static final int FACE = 4;
    private static final int STRIDE = 5;

    private final long unicode = HarfBuzz.hb_unicode_funcs_get_default();
    private final BidiLevels bidi = new BidiLevels();
    private int[] words = new int[32 * STRIDE];
    private int count;

    void split(Family family, char[] text, int length) {
        int[] levels = bidi.of(text, length);
        count = 0;
        int script = firstScript(text, length);
        int face = 0;
        for (int start = 0, end; start < length; start = end) {
            int base = Character.codePointAt(text, start, length);
            end = clusterEnd(text, start + Character.charCount(base), length);
            script = scriptOf(base, script);
            // A space stays in the run around it, since its width belongs to that typeface's design.
            boolean stays =
                    isInvisible(base) || (base == ' ' && family.face(face).glyph(base) != 0);
            if (!stays) face = faceFor(family, text, start, end);
            append(start, end, levels[start], script, face);
        }
        reorder();
    }

    int count() {
        return count;
    }

    int start(int run) {
        return words[run * STRIDE + START];
    }

    int end(int run) {
        return words[run * STRIDE + END];
    }

    boolean isRightToLeft(int run) {
        return (level(run) & 1) != 0;
    }

    int script(int run) {
        return words[run * STRIDE + SCRIPT];
    }

    int face(int run) {
        return words[run * STRIDE + FACE];
    }

    private int level(int run) {
        return words[run * STRIDE + LEVEL];
    }

    private void append(int start, int end, int level, int script, int face) {
        int last = count - 1;
        if (last < 0 || level(last) != level || script(last) != script || face(last) != face) {
            int at = count++ * STRIDE;
            if (at == words.length) words = Arrays.copyOf(words, at * 2);
            words[at + START] = start;
            words[at + LEVEL] = level;
            words[at + SCRIPT] = script;
            words[at + FACE] = face;
        }
        words[(count - 1) * STRIDE + END] = end;
    }

    /** Rule L2 of the bidirectional algorithm: from the highest level down, reverse each stretch at or above it. */
    private void reorder() {
        int highest = 0;
        for (int run = 0; run < count; run++) highest = Math.max(highest, level(run));
        for (int level = highest; level > 0; level--) {
            int first = 0;
            for (int run = 0; run <= count; run++) {
                if (run < count && level(run) >= level) continue;
                for (int last = run - 1; first < last; first++, last--) swap(first, last);
                first = run + 1;
            }
        }
    }

    private void swap(int a, int b) {
        for (int i = 0; i < STRIDE; i++) {
            int word = words[a * STRIDE + i];
            words[a * STRIDE + i] = words[b * STRIDE + i];
            words[b * STRIDE + i] = word;
        }
    }

    private int firstScript(char[] text, int length) {
        for (int i = 0; i < length; i++) {
            int script = scriptOf(Character.codePointAt(text, i, length), 0);
            if (script != 0) return script;
        }
        return HB_SCRIPT_LATIN;
    }

    /** Digits, punctuation and marks take the script of what came before. */
    private int scriptOf(int codePoint, int before) {
        int script = HarfBuzz.hb_unicode_script(unicode, codePoint);
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN
                ? before
                : script;
    }

    /** A letter and its marks must come from one face, so the first with all of them wins. */
    private static int faceFor(Family family, char[] text, int start, int end) {
        if (family.size() == 1) return 0;
        for (int face = 0; face < family.size(); face++) {
            if (covers(family.face(face), text, start, end)) return face;
        }
        return Math.max(0, family.faceFor(Character.codePointAt(text, start, end)));
    }

    private static boolean covers(NativeFace face, char[] text, int start, int end) {
        for (int i = start; i < end; ) {
            int codePoint = Character.codePointAt(text, i, end);
            if (!isInvisible(codePoint) && face.glyph(codePoint) == 0) return false;
            i += Character.charCount(codePoint);
        }
        return true;
    }

    private static int clusterEnd(char[] text, int from, int length) {
        int end = from;
        while (end < length) {
            int codePoint = Character.codePointAt(text, end, length);
            int type = Character.getType(codePoint);
            if (type != Character.NON_SPACING_MARK
                    && type != Character.COMBINING_SPACING_MARK
                    && type != Character.ENCLOSING_MARK) break;
            end += Character.charCount(codePoint);
        }
        return end;
    }

    /** Joiners, direction marks and variation selectors, which need no glyph. */
    private static boolean isInvisible(int codePoint) {
        return Character.getType(codePoint) == Character.FORMAT || (codePoint >= 0xFE00 && codePoint <= 0xFE0F);
    }
}
