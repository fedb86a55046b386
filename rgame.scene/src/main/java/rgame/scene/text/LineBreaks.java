package rgame.scene.text;

/** Where a line may end, and which way it reads. */
final class LineBreaks {
    private static final char ZERO_WIDTH_SPACE = '\u200B';
    private static final char FIRST_RIGHT_TO_LEFT = '\u0590';
    private static final String NEVER_FIRST =
            ",.!?:;)]}%’”…‥、。，．：；？！）］｝〕〉》」』】〙〗〟｠・ー〜～々ゝゞヽヾ" + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
    private static final String NEVER_LAST = "([{‘“（［｛〔〈《「『【〘〖〝｟";

    private LineBreaks() {}

    static boolean isNewline(char c) {
        return c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029';
    }

    /** Whether a line may end at this char, and drop it. A no-break space is not one. */
    static boolean isSpace(int c) {
        return c == ZERO_WIDTH_SPACE || Character.isWhitespace(c);
    }

    /** Chinese and Japanese have no spaces, and break between any two characters but round punctuation. */
    static boolean allowsBetween(int before, int after) {
        return (isWide(before) || isWide(after)) && NEVER_FIRST.indexOf(after) < 0 && NEVER_LAST.indexOf(before) < 0;
    }

    private static boolean isWide(int c) {
        return c >= 0x3000 && (c <= 0x30FF || (c >= 0xFF01 && c <= 0xFF9F) || Character.isIdeographic(c));
    }

    /** The mark that fixes the direction of each line of a paragraph, or none if all of it runs left to right. */
    static char directionMark(char[] text, int start, int end) {
        int plain = start;
        while (plain < end && text[plain] < FIRST_RIGHT_TO_LEFT) plain++;
        if (plain == end) return Piece.NO_MARK;
        boolean leftToRightFirst = false;
        int isolates = 0;
        boolean mixed = false;
        for (int i = start; i < end; i++) {
            switch (Character.getDirectionality(Character.codePointAt(text, i, end))) {
                case Character.DIRECTIONALITY_LEFT_TO_RIGHT ->
                    leftToRightFirst |= isolates == 0 && !Character.isLowSurrogate(text[i]);
                case Character.DIRECTIONALITY_RIGHT_TO_LEFT, Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC -> {
                    if (isolates == 0 && !leftToRightFirst) return Piece.RIGHT_TO_LEFT_MARK;
                    mixed = true;
                }
                case Character.DIRECTIONALITY_FIRST_STRONG_ISOLATE,
                        Character.DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE,
                        Character.DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE -> isolates++;
                case Character.DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE -> isolates = Math.max(0, isolates - 1);
                default -> {}
            }
        }
        return mixed ? Piece.LEFT_TO_RIGHT_MARK : Piece.NO_MARK;
    }
}
