package rgame.core.atlas;

import java.util.Map;
import java.util.TreeMap;

/** The free stretches of a line: the rows of a page, or the columns of a shelf. Neighbours merge when given back. */
final class Spans {
    private final TreeMap<Integer, Integer> lengthByStart = new TreeMap<>();
    private final int total;
    private int longest;

    Spans(int total) {
        this.total = total;
        give(0, total);
    }

    boolean fits(int length) {
        return length <= longest;
    }

    boolean isAllFree() {
        return longest == total;
    }

    /** Takes the front of the tightest stretch that {@link #fits}, and returns where it starts. */
    int take(int length) {
        int start = 0;
        int tightest = Integer.MAX_VALUE;
        for (Map.Entry<Integer, Integer> free : lengthByStart.entrySet()) {
            if (free.getValue() >= length && free.getValue() < tightest) {
                start = free.getKey();
                tightest = free.getValue();
            }
        }
        lengthByStart.remove(start);
        if (tightest > length) {
            lengthByStart.put(start + length, tightest - length);
        }
        longest = 0;
        for (int free : lengthByStart.values()) {
            longest = Math.max(longest, free);
        }
        return start;
    }

    void give(int start, int length) {
        Integer after = lengthByStart.remove(start + length);
        int end = start + length + (after == null ? 0 : after);
        Map.Entry<Integer, Integer> before = lengthByStart.lowerEntry(start);
        int first = before != null && before.getKey() + before.getValue() == start ? before.getKey() : start;
        lengthByStart.put(first, end - first);
        longest = Math.max(longest, end - first);
    }
}
