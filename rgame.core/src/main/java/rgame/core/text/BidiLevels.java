package rgame.core.text;

import java.text.Bidi;
import java.util.Arrays;

/**
 * The embedding level of each char of a line, odd where it runs right to left.
 *
 * <p>The JDK's algorithm allocates, so its answers are kept by the line's pattern of directions. A score that changes
 * inside an Arabic sentence keeps the same pattern.
 */
final class BidiLevels {
    private final TextCache cache = new TextCache(1 << 14);
    private char[] pattern = new char[256];
    private int[] levels = new int[256];

    /** The levels, in an array that the next call reuses. The first strong char sets the line's direction. */
    int[] of(char[] text, int length) {
        if (length > levels.length) {
            levels = new int[length * 2];
            pattern = new char[length * 2];
        }
        if (!Bidi.requiresBidi(text, 0, length)) {
            Arrays.fill(levels, 0, length, 0);
            return levels;
        }
        for (int i = 0; i < length; i++) pattern[i] = standIn(text[i]);
        if (cache.find(0, pattern, length) >= 0) {
            cache.copyFound(levels);
        } else {
            var bidi = new Bidi(pattern, 0, null, 0, length, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
            for (int i = 0; i < length; i++) levels[i] = bidi.getLevelAt(i);
            cache.put(0, pattern, length, levels, length);
        }
        return levels;
    }

    private static char standIn(char c) {
        if (Character.isSurrogate(c)) return c;
        return switch (Character.getDirectionality(c)) {
            case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> 'a';
            case Character.DIRECTIONALITY_RIGHT_TO_LEFT -> '\u05D0';
            case Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC -> '\u0627';
            case Character.DIRECTIONALITY_EUROPEAN_NUMBER -> '0';
            case Character.DIRECTIONALITY_ARABIC_NUMBER -> '\u0660';
            default -> c;
        };
    }
}
