package rgame.core.audio.file;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import rgame.api.asset.AssetContext;

/** An Ogg Vorbis file, with an index of its pages for seeking. The layout is RFC 3533's. */
final class OggFile extends SoundFile {
    private static final int HEADER_BYTES = 27;
    private static final int CHECKSUM_AT = 22;
    private static final int CONTINUES_PACKET = 1;
    private static final int LAST_PAGE = 4;
    private static final int HEADER_PACKETS = 3;
    private static final int MOST_FRAMES_IN_A_PACKET = 4096;
    private static final int MAX_PREAMBLE = 16 << 20;

    /** A page of sound: where its bytes end, and the stream's count of frames by then. */
    record Page(long end, long granule) {}

    /** The pages that finish a packet of sound, the size of the headers before them, and the count of packets. */
    record Index(int headerBytes, List<Page> pages, long packets) {}

    private final Index index;
    private final long origin;

    private OggFile(AssetContext file, Index index, int channels, int rate, long origin) {
        super(file, channels, rate, index.pages().getLast().granule() - Math.max(0, origin));
        this.index = index;
        this.origin = origin;
    }

    static OggFile scan(AssetContext file, SeekableInput input) throws IOException {
        int packet = input.require(HEADER_BYTES + 1, 16);
        String codec = new String(input.bytes().array(), packet, 7, StandardCharsets.ISO_8859_1);
        if (!codec.equals("\1vorbis")) {
            throw new IOException(
                    "an Ogg file of " + (codec.startsWith("Opus") ? "Opus" : "another codec") + ", not Vorbis");
        }
        int channels = input.bytes().get(packet + 11) & 0xFF;
        int rate = input.bytes().getInt(packet + 12);
        Index index = index(input);
        checkHeaders(input);
        try (var decoder = new VorbisDecoder(input, index, channels, 0)) {
            var sound = new OggFile(file, index, channels, rate, decoder.findOrigin());
            if (sound.frames() > index.packets() * MOST_FRAMES_IN_A_PACKET) {
                throw new IOException("the Ogg file's length is damaged: it cannot hold " + sound.frames() + " frames");
            }
            return sound;
        }
    }

    @Override
    public Decoder decoder() throws IOException {
        return new VorbisDecoder(input(), index, channels(), origin);
    }

    private static Index index(SeekableInput input) throws IOException {
        ByteBuffer bytes = input.bytes();
        int[] checksums = IntStream.range(0, 256).map(OggFile::checksumOfByte).toArray();
        int serial = bytes.getInt(input.require(14, 4));
        var pages = new ArrayList<Page>();
        long packets = 0;
        long headerBytes = 0;
        long position = 0;
        for (boolean last = false; !last; ) {
            if (!input.tag(position).equals("OggS")) {
                throw damagedAt(position);
            }
            int segments = bytes.get(input.require(position, HEADER_BYTES) + HEADER_BYTES - 1) & 0xFF;
            int at = input.require(position, HEADER_BYTES + segments);
            int size = HEADER_BYTES + segments;
            boolean isHeader = packets < HEADER_PACKETS;
            for (int i = 0; i < segments; i++) {
                int length = bytes.get(at + HEADER_BYTES + i) & 0xFF;
                size += length;
                packets += length < 255 ? 1 : 0;
            }
            at = input.require(position, size);
            // Summing all of a long song would hold up its loading, and damage there costs only a moment of sound.
            if ((isHeader || position < SeekableInput.WINDOW) && !isIntact(bytes, at, size, checksums)) {
                throw damagedAt(position);
            }
            position += size;
            last = (bytes.get(at + 5) & LAST_PAGE) != 0;
            long granule = bytes.getLong(at + 6);
            if (isHeader) {
                headerBytes = position;
            } else if (granule >= 0) {
                pages.add(new Page(position, granule));
            }
            if (bytes.getInt(at + 14) != serial
                    || (last && input.has(position, 4) && input.tag(position).equals("OggS"))) {
                throw new IOException("the Ogg file holds more than one stream. Save the sound on its own");
            }
        }
        if (headerBytes > MAX_PREAMBLE) {
            throw new IOException("the Ogg file's tags are past the limit of 16 MB");
        }
        if (pages.isEmpty()) {
            throw new IOException("holds no sound");
        }
        return new Index((int) headerBytes, List.copyOf(pages), packets);
    }

    /** Joins the header packets from their pages. Those must be regular, or stb would find other packets in them. */
    private static void checkHeaders(SeekableInput input) throws IOException {
        ByteBuffer bytes = input.bytes();
        var packets = new ByteArrayOutputStream();
        int[] ends = new int[HEADER_PACKETS];
        int found = 0;
        boolean midPacket = false;
        for (long position = 0; found < HEADER_PACKETS; ) {
            int at = input.require(position, HEADER_BYTES);
            byte[] lengths = new byte[bytes.get(at + HEADER_BYTES - 1) & 0xFF];
            if (lengths.length == 0
                    || bytes.get(at + 4) != 0
                    || midPacket != ((bytes.get(at + 5) & CONTINUES_PACKET) != 0)) {
                throw damagedAt(position);
            }
            bytes.get(input.require(position + HEADER_BYTES, lengths.length), lengths);
            position += HEADER_BYTES + lengths.length;
            for (int i = 0; i < lengths.length && found < HEADER_PACKETS; i++) {
                int length = lengths[i] & 0xFF;
                packets.write(input.bytes().array(), input.require(position, length), length);
                position += length;
                midPacket = length == 255;
                if (!midPacket) {
                    ends[found++] = packets.size();
                }
            }
        }
        VorbisHeaders.check(packets.toByteArray(), ends);
    }

    private static boolean isIntact(ByteBuffer bytes, int at, int size, int[] checksums) {
        int sum = 0;
        for (int i = 0; i < size; i++) {
            int next = i >= CHECKSUM_AT && i < CHECKSUM_AT + 4 ? 0 : bytes.get(at + i) & 0xFF;
            sum = (sum << 8) ^ checksums[(sum >>> 24) ^ next];
        }
        return sum == bytes.getInt(at + CHECKSUM_AT);
    }

    /** Ogg's CRC is not reflected, so the JDK's does not serve. */
    private static int checksumOfByte(int value) {
        int sum = value << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = (sum << 1) ^ (sum < 0 ? 0x04C11DB7 : 0);
        }
        return sum;
    }

    private static IOException damagedAt(long position) {
        return new IOException("the Ogg page at byte " + position + " is damaged");
    }
}
