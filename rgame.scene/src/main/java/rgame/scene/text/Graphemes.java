package rgame.scene.text;

/**
 * Steps through text by what a reader takes for one character: a letter with its accents, a flag, a family emoji or an
 * Indic conjunct. It allocates nothing.
 */
public final class Graphemes {
    private static final int JOINER = 0x200D;
    private static final int NON_JOINER = 0x200C;

    private Graphemes() {}

    /** The end of the grapheme that starts at {@code index}, or the text's length. */
    public static int next(CharSequence text, int index) {
        int length = text.length();
        if (index >= length) return length;
        int first = Character.codePointAt(text, index);
        int end = index + Character.charCount(first);
        if (first == '\r' && end < length && text.charAt(end) == '\n') return end + 1;
        if (Character.isISOControl(first)) return end;
        boolean linked = false;
        for (int last = first; end < length; ) {
            int next = Character.codePointAt(text, end);
            if (extendsAnything(next)) {
                linked = next != NON_JOINER && (linked || isVirama(next));
            } else if (joins(last, next, first, end - index) || (linked && isSameScriptLetter(first, next))) {
                linked = false;
            } else {
                break;
            }
            last = next;
            end += Character.charCount(next);
        }
        return end;
    }

    /** The start of the grapheme that holds the char before {@code index}, or 0. */
    public static int previous(CharSequence text, int index) {
        int start = 0;
        for (int end = next(text, 0); end < Math.min(index, text.length()); end = next(text, end)) start = end;
        return start;
    }

    /** The number of graphemes. */
    public static int count(CharSequence text) {
        int count = 0;
        for (int i = 0; i < text.length(); i = next(text, i)) count++;
        return count;
    }

    private static boolean extendsAnything(int c) {
        if (c < 0x300) return false;
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || c == JOINER
                || c == NON_JOINER
                || c == 0x0E33 // The Thai and Lao vowel AM.
                || c == 0x0EB3
                || c == 0xFF9E // Half-width voicing marks.
                || c == 0xFF9F
                || (c >= 0xE0020 && c <= 0xE007F) // The tags of regional flags.
                || Character.isEmojiModifier(c);
    }

    private static boolean joins(int last, int next, int first, int charsSoFar) {
        if (last == JOINER) return Character.isExtendedPictographic(first) && Character.isExtendedPictographic(next);
        if (isFlagLetter(next)) return isFlagLetter(first) && charsSoFar == 2;
        boolean lastIsSyllable = last >= 0xAC00 && last <= 0xD7A3;
        // Hangul spelt out in jamo: an initial takes any, and a vowel or a final follows the syllable so far.
        if (last >= 0x1100 && last <= 0x115F) return next >= 0x1100 && next <= 0x11A7;
        return next >= 0x1160 && next <= 0x11FF && (lastIsSyllable || (last >= 0x1160 && last <= 0x11FF));
    }

    private static boolean isFlagLetter(int c) {
        return c >= 0x1F1E6 && c <= 0x1F1FF;
    }

    /** The signs that join consonants in Devanagari, Bengali, Gujarati, Oriya, Telugu, Malayalam, Myanmar and Khmer. */
    private static boolean isVirama(int c) {
        return switch (c) {
            case 0x094D, 0x09CD, 0x0ACD, 0x0B4D, 0x0C4D, 0x0D4D, 0x1039, 0x17D2 -> true;
            default -> false;
        };
    }

    private static boolean isSameScriptLetter(int first, int next) {
        return Character.isLetter(next) && first >> 7 == next >> 7;
    }
}
