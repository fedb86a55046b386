package rgame.core.asset;

import static org.lwjgl.util.zstd.Zstd.ZSTD_decompress;
import static org.lwjgl.util.zstd.Zstd.ZSTD_getErrorCode;
import static org.lwjgl.util.zstd.Zstd.ZSTD_getErrorName;
import static org.lwjgl.util.zstd.Zstd.ZSTD_isError;
import static org.lwjgl.util.zstd.ZstdErrors.ZSTD_error_dstSize_tooSmall;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import rgame.api.asset.AssetException;
import rgame.api.asset.Compression;

/** Inflates data to the size that a file declares for it, and never beyond. */
record Decompressor(String file, Compression compression, int size) {
    /** Deflate's best case: a match of 258 bytes in two bits. */
    private static final long DEFLATE_MAX_RATIO = 1032;

    private static final int MAX_BUFFER = 1 << 16;

    byte[] inflate(byte[] data) {
        if (size < 0 || (compression != Compression.ZSTD && size > data.length * DEFLATE_MAX_RATIO)) {
            throw failure("is too short to hold the " + size + " bytes declared", null);
        }
        int buffer = Math.clamp(data.length, 1, MAX_BUFFER);
        try {
            return switch (compression) {
                case ZLIB -> {
                    try (var inflater = new Inflater()) {
                        yield drain(new InflaterInputStream(new ByteArrayInputStream(data), inflater, buffer));
                    }
                }
                case GZIP -> drain(new GZIPInputStream(new ByteArrayInputStream(data), buffer));
                case ZSTD -> unzstd(data);
            };
        } catch (IOException e) {
            throw failure(e.getMessage() == null ? "is cut short" : "is damaged (" + e.getMessage() + ")", e);
        }
    }

    private byte[] drain(InputStream inflating) throws IOException {
        try (inflating) {
            byte[] inflated = new byte[size];
            requireSize(inflating.readNBytes(inflated, 0, size));
            if (inflating.read() >= 0) {
                throw tooLong();
            }
            return inflated;
        }
    }

    private byte[] unzstd(byte[] data) {
        // One block that is not cleared, so that a false size costs no memory: pages count only once they are written.
        ByteBuffer target = MemoryUtil.memAlloc(size);
        ByteBuffer source = MemoryUtil.memAlloc(data.length).put(0, data);
        try {
            long result = ZSTD_decompress(target, source);
            if (ZSTD_isError(result)) {
                throw ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall
                        ? tooLong()
                        : failure("is damaged (" + ZSTD_getErrorName(result) + ")", null);
            }
            requireSize(result);
            byte[] inflated = new byte[size];
            target.get(0, inflated);
            return inflated;
        } finally {
            MemoryUtil.memFree(source);
            MemoryUtil.memFree(target);
        }
    }

    private void requireSize(long actual) {
        if (actual != size) {
            throw failure("holds " + actual + " bytes, not the " + size + " declared", null);
        }
    }

    private AssetException tooLong() {
        return failure("holds more than the " + size + " bytes declared", null);
    }

    private AssetException failure(String problem, @Nullable Throwable cause) {
        return new AssetException(
                file, "the " + compression.name().toLowerCase(Locale.ROOT) + " data " + problem, cause);
    }
}
