package rgame.checks.faults;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.lwjgl.util.zstd.Zstd;
import rgame.api.asset.Compression;

/** Compresses as the programs that write our formats do. */
final class Packing {
    private Packing() {}

    static byte[] pack(Compression compression, byte[] plain) {
        if (compression == Compression.ZSTD) {
            ByteBuffer packed = ByteBuffer.allocateDirect((int) Zstd.ZSTD_compressBound(plain.length));
            ByteBuffer source = ByteBuffer.allocateDirect(plain.length).put(0, plain);
            byte[] bytes = new byte[(int) Zstd.ZSTD_compress(packed, source, 3)];
            packed.get(bytes);
            return bytes;
        }
        var packed = new ByteArrayOutputStream();
        try (OutputStream out =
                compression == Compression.GZIP ? new GZIPOutputStream(packed) : new DeflaterOutputStream(packed)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** A zlib stream of more zeros than the heap could hold. */
    static byte[] zeros(long count) {
        var packed = new ByteArrayOutputStream();
        byte[] zeros = new byte[1 << 16];
        try (var deflater = new Deflater(Deflater.BEST_SPEED);
                var out = new DeflaterOutputStream(packed, deflater)) {
            for (long left = count; left > 0; left -= zeros.length) {
                out.write(zeros, 0, (int) Math.min(left, zeros.length));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
