package rgame.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.core.atlas.Atlas;

class FontTest {
    private final Fonts fonts = new Fonts();
    private final Font font = fonts.shipped(18);

    @AfterEach
    void close() {
        fonts.close();
    }

    private static byte[] shippedFile() throws IOException {
        try (InputStream in = Fonts.class.getResourceAsStream("LiberationSans-Regular.ttf")) {
            return in.readAllBytes();
        }
    }

    @Test
    void sizeIsAscentMinusDescentAndWidthsAreUnhinted() {
        // Liberation Sans: ascent 1854, descent 434, and H is 1479 wide.
        assertEquals(18.0 * 1854 / 2288, font.baseline(), 1e-9);
        assertEquals(18.0 * 1479 / 2288, font.width("H"), 1e-9);
        assertEquals(font.width("Hello") * 2, font.withSize(36).width("Hello"), 1e-9);
        assertEquals(0, font.width(""));
    }

    @Test
    void kerningApplies() {
        assertTrue(font.width("AV") < font.width("A") + font.width("V") - 1);
        assertTrue(font.width("ГА") < font.width("Г") + font.width("А") - 0.5);
    }

    @Test
    void theShippedFontCoversEuropeButNotAsia() {
        assertTrue("ßẞ«»“”‘’€ąćęłńśźżåøæœçñõàèìΩλЖяїґ".codePoints().allMatch(font::covers));
        assertFalse("日مक".codePoints().anyMatch(font::covers));
    }

    @Test
    void aCombiningAccentMeasuresAsTheComposedLetter() {
        assertEquals(font.width("café"), font.width("cafe\u0301"));
    }

    @Test
    void advancesAddUpToTheWidthInAnyStyle() {
        String text = "AVA שלום 12 😀 office";
        var advances = new double[text.length()];
        for (Font each : List.of(font, font.bold(), font.italic(), font.pixelated())) {
            each.advances(text, advances);
            assertEquals(each.width(text), Arrays.stream(advances).sum(), 1e-9);
        }
        assertTrue(font.bold().width(text) > font.width(text));
    }

    @Test
    void aCaretMovesInTheDirectionOfItsText() {
        assertEquals(0, font.caretX("", 0));
        assertEquals(font.width("ab"), font.caretX("abc", 2), 1e-9);
        assertEquals(font.width("abc"), font.caretX("abc", 3), 1e-9);
        assertEquals(font.width("שלום"), font.caretX("שלום", 0), 1e-9);
        assertEquals(0, font.caretX("שלום", 4), 1e-9);
    }

    @Test
    void numbersAndLatinWordsRunLeftToRightInsideAHebrewLine() {
        String text = "אב 12 גד ab";
        List<Integer> leftToRight = List.of(9, 10, 7, 6, 3, 4, 1, 0);
        for (int i = 1; i < leftToRight.size(); i++) {
            assertTrue(font.caretX(text, leftToRight.get(i - 1)) < font.caretX(text, leftToRight.get(i)));
        }
    }

    @Test
    void aLineMeasuresTheSameAfterAFloodOfOthersAndAtAnyLength() {
        double width = font.width("Привет");
        for (int i = 0; i < 20_000; i++) assertTrue(font.width("№" + i) < 70);
        assertEquals(width, font.width("Привет"));
        assertEquals(font.width("ш") * 100_000, font.width("ш".repeat(100_000)), 1e-3);
    }

    @Test
    void aBrokenFontNamesItsPath() throws IOException {
        byte[] whole = shippedFile();
        byte[] hollow = Arrays.copyOf(Arrays.copyOf(whole, 400), whole.length);
        byte[] page = "<html>Not found</html>".getBytes(StandardCharsets.UTF_8);
        for (byte[] broken :
                List.of(new byte[0], page, Arrays.copyOf(whole, 9), Arrays.copyOf(whole, 200_000), hollow)) {
            var error = assertThrows(AssetException.class, () -> fonts.load("fonts/title.ttf", broken));
            assertTrue(error.getMessage().startsWith("fonts/title.ttf: "), error.getMessage());
        }
    }

    @Test
    void aFontWithDamagedBytesIsRefusedOrDraws() throws IOException {
        var random = new Random(3);
        var sink = new Glyphs();
        try (var atlas = new Atlas(new NullGraphicsProvider().openOffscreen())) {
            var painter = new TextPainter(atlas, fonts);
            for (int round = 0; round < 30; round++) {
                byte[] file = shippedFile();
                for (int i = 0; i < 2000; i++) file[400 + random.nextInt(file.length - 400)] = (byte) random.nextInt();
                try (Typeface damaged = fonts.load("damaged.ttf", file)) {
                    painter.draw(
                            sink,
                            "Quick Жук",
                            9,
                            0,
                            0,
                            Color.WHITE,
                            damaged.at(18).withOutline(1));
                } catch (AssetException e) {
                    assertTrue(e.getMessage().startsWith("damaged.ttf: "));
                }
            }
        }
        assertFalse(sink.quads.isEmpty());
    }

    @Test
    void usingAReleasedFontNamesItEvenAsAFallback() throws IOException {
        Typeface typeface = fonts.load("old.ttf", shippedFile());
        Font chained = font.withFallback(typeface.at(1));
        chained.width("x");
        typeface.close();
        assertTrue(assertThrows(IllegalStateException.class, () -> chained.width("x"))
                .getMessage()
                .contains("old.ttf"));
        assertTrue(font.width("x") > 0);
    }

    @Test
    void aSizeOutOfRangeIsRefused() {
        for (double size : new double[] {0, -1, Double.NaN, 5000}) {
            assertThrows(IllegalArgumentException.class, () -> fonts.shipped(size));
        }
    }
}
