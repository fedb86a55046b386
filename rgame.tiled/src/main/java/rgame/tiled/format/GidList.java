package rgame.tiled.format;

import java.util.Arrays;

/** Gids written out as numbers: CSV, {@code tile} elements or a JSON array. */
final class GidList extends Payload {
    // Room grows with what is really there, so a short file that declares a huge layer costs little.
    private static final int FIRST_ROOM = 1 << 20;
    private static final long NO_NUMBER = -1;

    private final int most;
    private int[] gids;
    private int size;

    // The CSV scanner's state between two pieces of text.
    private long number = NO_NUMBER;
    private boolean commaAllowed;
    private int lines;

    /** A list that expects about {@code room} gids, and refuses more than {@code most}. */
    GidList(int room, int most) {
        this.most = most;
        this.gids = new int[Math.min(room, FIRST_ROOM)];
    }

    GidList(int[] gids) {
        this.most = gids.length;
        this.gids = gids;
        this.size = gids.length;
    }

    int size() {
        return size;
    }

    void add(int gid, Element owner) {
        if (size == gids.length) {
            if (size == most) {
                throw owner.source().fail(owner.line() + lines, "there are more than the " + most + " cells declared");
            }
            gids = Arrays.copyOf(gids, (int) Math.min(most, size * 4L + 16));
        }
        gids[size++] = gid;
    }

    @Override
    void append(char[] text, int start, int length, Element owner) {
        long value = number;
        for (int at = start, end = start + length; at < end; at++) {
            char c = text[at];
            if (c >= '0' && c <= '9') {
                value = Math.max(value, 0) * 10 + (c - '0');
                if (value > MAX_GID) {
                    throw fail(owner, "is larger than a gid can be");
                }
            } else if (c == ',' && value != NO_NUMBER) {
                add((int) value, owner);
                value = NO_NUMBER;
                commaAllowed = false;
            } else {
                separate(c, value, owner);
                value = NO_NUMBER;
            }
        }
        number = value;
    }

    private void separate(char c, long value, Element owner) {
        if (c == ',' && commaAllowed) {
            commaAllowed = false;
        } else if (c > ' ') {
            throw fail(owner, c == ',' ? "is missing" : "holds \"" + c + "\", and must be a whole number");
        } else if (value != NO_NUMBER) {
            add((int) value, owner);
            commaAllowed = true;
        }
        if (c == '\n') {
            lines++;
        }
    }

    private RuntimeException fail(Element owner, String problem) {
        return owner.source().fail(owner.line() + lines, "cell " + (size + 1) + " of the CSV data " + problem);
    }

    @Override
    public int[] gids(Element owner, String compression, int count) {
        separate(' ', number, owner);
        number = NO_NUMBER;
        if (size != count) {
            throw owner.fail("the data holds " + size + " cells, where width and height call for " + count);
        }
        return gids.length == size ? gids : Arrays.copyOf(gids, size);
    }
}
