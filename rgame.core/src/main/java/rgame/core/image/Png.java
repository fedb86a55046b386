package rgame.core.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Pixels;
import rgame.core.file.FileProblems;

/** Writes PNG files: eight bits a channel, with alpha. */
public final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte COLOUR_TYPE_RGBA = 6;
    private static final byte FILTER_NONE = 0;

    private Png() {}

    /**
     * Writes a file, making its folder if need be.
     *
     * @throws AssetException if it cannot be written
     */
    public static void write(Pixels pixels, Path file) {
        FileProblems.createFolderOf(file);
        try {
            Files.write(file, encode(pixels));
        } catch (IOException e) {
            throw FileProblems.writing(file, e);
        }
    }

    /** The bytes of a PNG file. */
    public static byte[] encode(Pixels pixels) {
        var file = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(file)) {
            out.writeLong(SIGNATURE);
            var header = ByteBuffer.allocate(13).putInt(pixels.width()).putInt(pixels.height());
            writeChunk(out, "IHDR", header.put((byte) 8).put(COLOUR_TYPE_RGBA).array());
            writeChunk(out, "IDAT", deflatedRows(pixels));
            writeChunk(out, "IEND", new byte[0]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    private static byte[] deflatedRows(Pixels pixels) throws IOException {
        var deflated = new ByteArrayOutputStream();
        var row = ByteBuffer.allocate(1 + 4 * pixels.width()).put(FILTER_NONE);
        try (var out = new DeflaterOutputStream(deflated)) {
            for (int y = 0; y < pixels.height(); y++) {
                row.asIntBuffer().put(pixels.packed(), y * pixels.width(), pixels.width());
                out.write(row.array());
            }
        }
        return deflated.toByteArray();
    }

    private static void writeChunk(DataOutputStream out, String type, byte[] data) throws IOException {
        byte[] tag = type.getBytes(US_ASCII);
        var checksum = new CRC32();
        checksum.update(tag);
        checksum.update(data);
        out.writeInt(data.length);
        out.write(tag);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
