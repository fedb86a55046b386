package rgame.core.asset;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.util.zstd.Zstd;
import rgame.api.asset.AssetException;
import rgame.api.asset.Compression;

class DecompressorTest {
    private final byte[] plain = new byte[10_000];

    DecompressorTest() {
        for (int i = 0; i < plain.length; i++) {
            plain[i] = (byte) (i * i / 7);
        }
    }

    private byte[] packed(Compression compression) throws IOException {
        if (compression == Compression.ZSTD) {
            var target = ByteBuffer.allocateDirect(2 * plain.length);
            var source = ByteBuffer.allocateDirect(plain.length).put(0, plain);
            byte[] packed = new byte[(int) Zstd.ZSTD_compress(target, source, 3)];
            target.get(packed);
            return packed;
        }
        var bytes = new ByteArrayOutputStream();
        try (var out =
                compression == Compression.GZIP ? new GZIPOutputStream(bytes) : new DeflaterOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    private static void assertRefused(String reason, Compression compression, byte[] data, int size) {
        String message = assertThrows(
                        AssetException.class, () -> new Decompressor("a.tmx", compression, size).inflate(data))
                .getMessage();
        assertTrue(message.startsWith("a.tmx: ") && message.matches(".*(" + reason + ").*"), message);
    }

    @ParameterizedTest
    @EnumSource
    void inflatesToTheDeclaredSize(Compression compression) throws IOException {
        assertArrayEquals(plain, new Decompressor("a.tmx", compression, plain.length).inflate(packed(compression)));
    }

    @ParameterizedTest
    @EnumSource
    void refusesAnyOtherSize(Compression compression) throws IOException {
        assertRefused("more than the 9999 bytes", compression, packed(compression), 9_999);
        assertRefused("10000 bytes, not the 10001", compression, packed(compression), 10_001);
        assertRefused("268435456", compression, packed(compression), 1 << 28);
    }

    @ParameterizedTest
    @EnumSource
    void refusesDamagedData(Compression compression) throws IOException {
        byte[] packed = packed(compression);
        assertRefused("damaged|cut short", compression, Arrays.copyOf(packed, packed.length - 2), plain.length);
        assertRefused("damaged", compression, plain, plain.length);
    }
}
