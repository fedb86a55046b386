package rgame.core.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Pixels;

class ImageDecoderTest {
    /** Each fixture is 16x16: red above blue. */
    private static byte[] fixture(String name) throws IOException {
        try (var in = ImageDecoderTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    private static String refusal(byte[] file) {
        return assertThrows(AssetException.class, () -> ImageDecoder.decode("a.png", file))
                .getMessage();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"palette.png", "deep-interlaced.png", "baseline.jpg", "progressive.jpg", "flag.gif", "flag.bmp"})
    void readsEachFormatTheRightWayUp(String name) throws IOException {
        Pixels pixels = ImageDecoder.decode(name, fixture(name));
        assertEquals(16, pixels.width());
        // The low bits are JPEG's to lose.
        assertEquals(0xF00000F0, pixels.get(3, 1).packed() & 0xF0F0F0F0);
        assertEquals(0x0000F0F0, pixels.get(3, 14).packed() & 0xF0F0F0F0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"palette.png", "baseline.jpg", "progressive.jpg", "flag.gif", "flag.bmp"})
    void refusesAFileThatIsCutShort(String name) throws IOException {
        byte[] whole = fixture(name);
        for (int length = 0; length < whole.length - 12; length++) {
            assertTrue(refusal(Arrays.copyOf(whole, length)).startsWith("a.png: "));
        }
    }

    @Test
    void refusesAnotherKindOfFile() {
        assertEquals("a.png: not a PNG, JPEG, GIF or BMP image", refusal("Hello".getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void refusesAHugePictureFromItsHeader() throws IOException {
        byte[] png = fixture("palette.png");
        ByteBuffer.wrap(png).putInt(16, 100_000).putInt(20, 100_000);
        assertEquals("a.png: the image is 100000x100000, and the limit is 1 to 16384 pixels a side", refusal(png));
        byte[] gif = fixture("flag.gif");
        gif[7] = (byte) 0x80;
        assertTrue(refusal(gif).contains("32784x16"));
    }

    @Test
    void aWrittenPngReadsBackExactly(@TempDir Path folder) throws IOException {
        var pixels = new Pixels(37, 11);
        var random = new Random(1);
        Arrays.setAll(pixels.packed(), _ -> random.nextInt());
        Path file = folder.resolve("new folder/shot.png");
        Png.write(pixels, file);
        assertArrayEquals(
                pixels.packed(),
                ImageDecoder.decode("shot", Files.readAllBytes(file)).packed());
        assertThrows(AssetException.class, () -> Png.write(pixels, folder));
    }

    @Test
    void premultiplyingScalesColourByAlphaAndCanBeUndone() {
        var pixels = new Pixels(3, 1);
        System.arraycopy(new int[] {0xFF00FF80, 0x123456FF, 0xFFFFFF00}, 0, pixels.packed(), 0, 3);
        try (var arena = Arena.ofConfined()) {
            var bytes = Rgba.premultiplied(pixels, arena);
            assertArrayEquals(new int[] {0x80008080, 0x123456FF, 0}, bytes.toArray(Rgba.PIXEL));
            assertArrayEquals(
                    new int[] {0xFF00FF80, 0x123456FF, 0},
                    Rgba.toPixels(bytes, 3, 1).packed());
        }
    }
}
