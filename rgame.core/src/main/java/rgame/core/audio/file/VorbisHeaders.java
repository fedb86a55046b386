package rgame.core.audio.file;

import java.io.IOException;

/**
 * Checks the counts and lengths in a stream's three header packets, as laid out by the Vorbis I specification. stb
 * believes them, and would overrun its buffers, take gigabytes or loop for ever. It does check the mappings and modes.
 */
final class VorbisHeaders {
    private static final int IDENTIFICATION_BYTES = 30;
    private static final int SIGNATURE_BITS = 7 * 8;
    private static final int CODEBOOK_SYNC = 0x564342;
    private static final int MAX_TAGS = 1 << 16;
    /** The numbers in all the tables that the codebooks unfold to. The reference encoder's come to under a tenth. */
    private static final long MAX_TABLE_CELLS = 1 << 22;

    private record Codebook(int entries, int dimensions, boolean isEmpty) {}

    private final byte[] packets;
    private Codebook[] books = {};
    private long cells;
    private long bit;
    private long endBit;

    private VorbisHeaders(byte[] packets) {
        this.packets = packets;
    }

    /** Checks the three packets, which lie end to end and stop at these offsets. */
    static void check(byte[] packets, int[] ends) throws IOException {
        require(ends[0] == IDENTIFICATION_BYTES, "identification");
        var headers = new VorbisHeaders(packets);
        headers.begin(ends[0], ends[1]);
        headers.tags();
        headers.begin(ends[1], ends[2]);
        headers.setup();
    }

    private void begin(int from, int to) throws IOException {
        bit = 8L * from;
        endBit = 8L * to;
        skip(SIGNATURE_BITS);
    }

    private void tags() throws IOException {
        skip(8 * read32());
        long count = read32();
        require(count <= MAX_TAGS, "the number of tags");
        for (int tag = 0; tag < count; tag++) {
            skip(8 * read32());
        }
    }

    private void setup() throws IOException {
        books = new Codebook[read(8) + 1];
        for (int i = 0; i < books.length; i++) {
            books[i] = codebook();
        }
        skip(16L * (read(6) + 1));
        for (int floors = read(6) + 1; floors > 0; floors--) {
            floor();
        }
        for (int residues = read(6) + 1; residues > 0; residues--) {
            residue();
        }
    }

    private Codebook codebook() throws IOException {
        require(read(24) == CODEBOOK_SYNC, "a codebook");
        int dimensions = read(16);
        int entries = read(24);
        require(dimensions > 0 && entries > 0, "a codebook's size");
        spend((long) entries * dimensions);
        int used = read(1) == 1 ? orderedLengths(entries) : listedLengths(entries);
        int lookup = read(4);
        if (lookup != 0) {
            skip(2 * 32);
            int valueBits = read(4) + 1;
            skip(1 + valueBits * (lookup == 1 ? wholeRoot(entries, dimensions) : (long) entries * dimensions));
        }
        return new Codebook(entries, dimensions, used == 0);
    }

    private int orderedLengths(int entries) throws IOException {
        skip(5);
        for (int left = entries; left > 0; ) {
            left -= read(Integer.SIZE - Integer.numberOfLeadingZeros(left));
        }
        return entries;
    }

    private int listedLengths(int entries) throws IOException {
        boolean sparse = read(1) == 1;
        int used = 0;
        for (int entry = 0; entry < entries; entry++) {
            if (!sparse || read(1) == 1) {
                skip(5);
                used++;
            }
        }
        return used;
    }

    private void floor() throws IOException {
        int type = read(16);
        if (type == 0) {
            throw new IOException("the Vorbis stream is of a kind from before 2004 (floor 0). Encode it again");
        }
        int[] partitions = new int[read(5)];
        int classes = 0;
        for (int i = 0; i < partitions.length; i++) {
            partitions[i] = read(4);
            classes = Math.max(classes, partitions[i] + 1);
        }
        int[] points = new int[classes];
        for (int i = 0; i < classes; i++) {
            points[i] = read(3) + 1;
            int subclassBits = read(2);
            if (subclassBits > 0) {
                bookInUse(read(8));
            }
            for (int subclass = 0; subclass < 1 << subclassBits; subclass++) {
                int book = read(8) - 1;
                if (book >= 0) {
                    bookInUse(book);
                }
            }
        }
        skip(2);
        long pointBits = read(4);
        for (int partition : partitions) {
            skip(pointBits * points[partition]);
        }
    }

    private void residue() throws IOException {
        skip(16 + 3 * 24);
        int classes = read(6) + 1;
        Codebook classBook = bookInUse(read(8));
        // Each entry becomes a block of memory of its own.
        spend(classBook.entries() * (classBook.dimensions() + 8L));
        int passes = 0;
        for (int i = 0; i < classes; i++) {
            passes += Integer.bitCount(read(3));
            passes += read(1) == 1 ? Integer.bitCount(read(5)) : 0;
        }
        skip(8L * passes);
    }

    private Codebook bookInUse(int number) throws IOException {
        require(number < books.length && !books[number].isEmpty(), "the number of a codebook");
        return books[number];
    }

    private void spend(long more) throws IOException {
        cells += more;
        require(cells <= MAX_TABLE_CELLS, "a codebook's size");
    }

    private static long wholeRoot(int value, int degree) {
        // The half keeps an exact power from rounding down.
        return (long) Math.pow(value + 0.5, 1.0 / degree);
    }

    private long read32() throws IOException {
        return read(16) | (long) read(16) << 16;
    }

    /** Vorbis packs a number from its lowest bit, and fills each byte from its lowest. */
    private int read(int bits) throws IOException {
        long from = bit;
        skip(bits);
        int value = 0;
        for (long at = bit - 1; at >= from; at--) {
            value = value << 1 | (packets[(int) (at >> 3)] >> (at & 7) & 1);
        }
        return value;
    }

    private void skip(long bits) throws IOException {
        bit += bits;
        require(bit <= endBit, "a length");
    }

    private static void require(boolean sound, String part) throws IOException {
        if (!sound) {
            throw new IOException("the Vorbis headers are damaged (" + part + ")");
        }
    }
}
