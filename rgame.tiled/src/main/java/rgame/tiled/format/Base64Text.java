package rgame.tiled.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import rgame.api.asset.AssetException;
import rgame.api.asset.Compression;
import rgame.tiled.cells.Cells;

/** Base64 text: little-endian gids, perhaps compressed, or an embedded image. */
final class Base64Text extends Payload {
    // The largest layer, uncompressed, with room for a compressor's framing.
    private static final int MAX_LETTERS = Cells.LIMIT / 2 * 11;
    private static final int FIRST_ROOM = 1 << 20;
    private static final int BLOCK = 1 << 16;

    private byte[] letters = new byte[0];
    private int size;

    @Override
    void append(char[] text, int start, int length, Element owner) {
        if (length > letters.length - size) {
            if (length > MAX_LETTERS - size) {
                throw owner.fail("the data is longer than any within the limit of " + Cells.LIMIT + " cells");
            }
            letters = Arrays.copyOf(letters, Math.max(size + length, Math.min(size * 2, MAX_LETTERS)));
        }
        byte[] out = letters;
        int next = size;
        for (int at = start; at < start + length; at++) {
            char c = text[at];
            if (c > ' ') {
                out[next++] = (byte) Math.min(c, 0xFF);
            }
        }
        size = next;
    }

    @Override
    public byte[] bytes(Element owner) {
        try {
            ByteBuffer decoded = Base64.getDecoder().decode(ByteBuffer.wrap(letters, 0, size));
            letters = new byte[0];
            size = 0;
            return decoded.limit() == decoded.capacity()
                    ? decoded.array()
                    : Arrays.copyOf(decoded.array(), decoded.limit());
        } catch (IllegalArgumentException e) {
            throw owner.fail("the base64 data is damaged: " + e.getMessage());
        }
    }

    @Override
    public int[] gids(Element owner, String compression, int count) {
        try (var inflater = new Inflater();
                InputStream in = open(owner, compression, count, inflater)) {
            return read(in, owner, count);
        } catch (IOException e) {
            String cause = e.getMessage() == null ? "it ends too soon" : e.getMessage();
            throw owner.fail("the " + compression + " data is damaged: " + cause);
        }
    }

    private InputStream open(Element owner, String compression, int count, Inflater inflater) throws IOException {
        byte[] bytes = bytes(owner);
        // The streams' own 512 bytes would make inflating a fifth slower.
        int buffer = Math.clamp(bytes.length, 1, BLOCK);
        return switch (compression) {
            case "" -> new ByteArrayInputStream(bytes);
            case "zlib" -> new InflaterInputStream(new ByteArrayInputStream(bytes), inflater, buffer);
            case "gzip" -> new GZIPInputStream(new ByteArrayInputStream(bytes), buffer);
            case "zstd" -> new ByteArrayInputStream(unzstd(owner, bytes, count));
            default ->
                throw owner.fail(
                        "the compression is " + Element.quote(compression) + ", and must be zlib, gzip or zstd");
        };
    }

    private static byte[] unzstd(Element owner, byte[] bytes, int count) {
        var file = owner.file("zstd data");
        try {
            return file.inflate(Compression.ZSTD, bytes, count * Integer.BYTES);
        } catch (AssetException e) {
            throw owner.fail(String.valueOf(e.getMessage()).replace(file.path() + ": ", ""));
        }
    }

    // Streams through one small block: the inflated bytes never exist whole, and never outgrow the declared size.
    private static int[] read(InputStream in, Element owner, int count) throws IOException {
        int[] gids = new int[Math.min(count, FIRST_ROOM)];
        byte[] block = new byte[Math.min(BLOCK, count * Integer.BYTES)];
        var words = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        for (int done = 0; done < count; ) {
            int wanted = Math.min(words.capacity(), count - done);
            int got = in.readNBytes(block, 0, wanted * Integer.BYTES) / Integer.BYTES;
            if (got < wanted) {
                throw owner.fail("the data holds " + (done + got) + " cells, where width and height call for " + count);
            }
            if (done + got > gids.length) {
                gids = Arrays.copyOf(gids, Math.min(count, gids.length * 4));
            }
            words.get(0, gids, done, got);
            done += got;
        }
        if (in.read() >= 0) {
            throw owner.fail("there are more than the " + count + " cells declared");
        }
        return gids;
    }
}
