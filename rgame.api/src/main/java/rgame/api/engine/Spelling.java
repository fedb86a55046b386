package rgame.api.engine;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;

/** Helps a message say what a mistyped word was meant to be. */
public final class Spelling {
    /** More valid words than this are not worth listing. */
    private static final int MOST_LISTED = 16;

    private Spelling() {}

    /** A sentence or two that name the nearest valid word, and all of them if they are few. */
    public static String suggest(String typed, Collection<String> valid) {
        if (valid.size() > MOST_LISTED) {
            return "Did you mean " + nearest(typed, valid) + "?";
        }
        String all = "Valid: " + String.join(", ", valid) + ".";
        return valid.size() < 2 ? all : guess(typed, valid) + all;
    }

    /** "Did you mean ...?" and a space, or nothing if no valid word is much like the typed one. */
    public static String guess(String typed, Collection<String> valid) {
        String best = nearest(typed, valid);
        String word = typed.substring(0, Math.min(typed.length(), 64))
                .toLowerCase(Locale.ROOT)
                .replace("-", "");
        String meant = best.toLowerCase(Locale.ROOT).replace("-", "");
        boolean alike = meant.contains(word) || distance(word, meant) * 2 <= Math.max(word.length(), meant.length());
        return alike ? "Did you mean " + best + "? " : "";
    }

    /** The valid word that the fewest edits reach, whatever its letter case. The first wins a tie. */
    public static String nearest(String typed, Collection<String> valid) {
        String word = typed.substring(0, Math.min(typed.length(), 64)).toLowerCase(Locale.ROOT);
        String best = "";
        int fewest = Integer.MAX_VALUE;
        for (String candidate : valid) {
            String lower = candidate.toLowerCase(Locale.ROOT);
            // A word that lacks only its prefix, as LEFT for KEY_LEFT, is as near as a word can be.
            int edits = lower.endsWith("_" + word) ? 0 : distance(word, lower);
            if (edits < fewest) {
                fewest = edits;
                best = candidate;
            }
        }
        return best;
    }

    /** Whether a word is surely a slip of the hand for another: two letters swapped, or in a long one, a letter wrong. */
    public static boolean isSlip(String typed, String meant) {
        String word = typed.toLowerCase(Locale.ROOT);
        if (Math.abs(word.length() - meant.length()) > 1) {
            return false;
        }
        int edits = distance(word, meant);
        return edits == 1
                ? meant.length() >= 5
                : edits == 2
                        && Arrays.equals(
                                word.chars().sorted().toArray(),
                                meant.chars().sorted().toArray());
    }

    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
