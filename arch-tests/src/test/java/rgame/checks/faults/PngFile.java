package rgame.checks.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import rgame.api.asset.Compression;

/** Writes PNG files whose checksums hold, whatever they say. */
final class PngFile {
    static final int HEADER_AT = 16;
    static final int HEADER_BYTES = 13;
    private static final int AFTER_HEADER = HEADER_AT + HEADER_BYTES + 4;

    private PngFile() {}

    /** One bit a pixel. */
    static byte[] black(int width, int height) {
        var header =
                ByteBuffer.allocate(HEADER_BYTES).putInt(width).putInt(height).put((byte) 1);
        return write(header.array(), new byte[0], Packing.zeros((Math.ceilDiv(width, 8) + 1L) * height));
    }

    /** The filtered rows of a file that has one chunk of them. */
    static byte[] rowsOf(byte[] file) {
        int at = rowsChunkAt(file) + 8;
        try (var rows = new InflaterInputStream(new ByteArrayInputStream(file, at, file.length - at))) {
            return rows.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file with another header and other rows, and its own palette. */
    static byte[] withRows(byte[] file, byte[] header, byte[] rows) {
        return write(
                header,
                Arrays.copyOfRange(file, AFTER_HEADER, rowsChunkAt(file)),
                Packing.pack(Compression.ZLIB, rows));
    }

    private static int rowsChunkAt(byte[] file) {
        return new String(file, ISO_8859_1).indexOf("IDAT") - 4;
    }

    private static byte[] write(byte[] header, byte[] otherChunks, byte[] packedRows) {
        var png = new ByteArrayOutputStream();
        png.writeBytes("\211PNG\r\n\032\n".getBytes(ISO_8859_1));
        png.writeBytes(chunk("IHDR", header));
        png.writeBytes(otherChunks);
        png.writeBytes(chunk("IDAT", packedRows));
        png.writeBytes(chunk("IEND", new byte[0]));
        return png.toByteArray();
    }

    private static byte[] chunk(String type, byte[] data) {
        var chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(ISO_8859_1))
                .put(data);
        var sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) sum.getValue()).array();
    }
}
