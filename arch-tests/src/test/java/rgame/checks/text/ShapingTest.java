package rgame.checks.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.text.Bidi;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Font;
import rgame.scene.i18n.Text;
import rgame.scene.text.Paragraph;

class ShapingTest {
    /** Irrational, so that no glyph falls exactly between two phases. */
    private static final double[] SIZES = {3 * Math.PI, 6 * Math.PI, 13 * Math.PI};

    private final SystemFonts system = new SystemFonts();

    @AfterEach
    void close() {
        system.close();
    }

    /** The shipped font first, as a game would have it. */
    private Font chain(String... files) {
        Font font = system.fonts.shipped(40);
        for (String file : files) font = font.withFallback(system.load(file));
        return font;
    }

    private Long shape(String text, Font font) {
        return system.shapes(text, font).getFirst();
    }

    @Test
    void arabicLettersJoinAndLamAlefIsOneGlyph() {
        Font font = chain(SystemFonts.ARABIC);
        // Unicode's presentation forms name the final, medial and initial meem.
        assertEquals(
                List.of(shape("\uFEE2", font), shape("\uFEE4", font), shape("\uFEE3", font)),
                system.shapes("ممم", font));
        assertNotEquals(shape("م", font), shape("ممم", font));
        assertEquals(List.of(shape("\uFEFB", font)), system.shapes("لا", font));
    }

    @Test
    void hebrewRunsRightToLeftWithMirroredBracketsAndPointsThatTakeNoWidth() {
        Font font = system.load(SystemFonts.HEBREW).withFallback(system.fonts.shipped(1));
        assertEquals(
                "(םולש)"
                        .chars()
                        .mapToObj(c -> shape(Character.toString(c), font))
                        .toList(),
                system.shapes("(שלום)", font));
        assertEquals(font.width("שלם"), font.width("שָלֵם"), 1e-9);
        assertEquals(5, system.shapes("שָלֵם", font).size());
    }

    @Test
    void devanagariPutsAVowelBeforeItsConsonantAndFormsConjuncts() {
        Font font = chain(SystemFonts.DEVANAGARI);
        List<Long> ki = system.shapes("कि", font);
        assertEquals(2, ki.size());
        assertEquals(shape("क", font), ki.getLast());
        assertEquals(1, system.shapes("क्ष", font).size());
    }

    @Test
    void japaneseComesFromAnOpenTypeCollectionAtTheFirstFontsEm() {
        Font font = chain(SystemFonts.JAPANESE);
        assertEquals(6, Set.copyOf(system.shapes("日本語ですカ", font)).size());
        assertEquals(3 * 40.0 * 2048 / 2288, font.width("日本語"), 1e-9);
        assertEquals(system.shapes("が", font), system.shapes("か\u3099", font));
    }

    @Test
    void eachCharacterComesFromTheFirstFontThatHasIt() {
        Font font = chain(SystemFonts.ARABIC, SystemFonts.DEVANAGARI, SystemFonts.JAPANESE);
        assertEquals(system.fonts.shipped(40).width("Latin"), font.width("Latin"));
        assertFalse(system.shapes("a م क 日", font).contains(shape("\uE000", font)));
        assertEquals(shape("\uE000", font), shape("ก", font));
    }

    @Test
    void ligaturesApply() {
        Font font = system.load(SystemFonts.SANS);
        assertEquals(1, system.shapes("fi", font).size());
        assertEquals(4, system.shapes("office", font).size());
    }

    @Test
    void plainLatinTextLandsExactlyWhereFullShapingPutsIt() {
        var random = new Random(1);
        String common = "AVTWYLPfffiijltrey.,1170/- ";
        for (Font font : List.of(
                chain(),
                system.load(SystemFonts.SANS),
                system.load(SystemFonts.SERIF),
                system.load(SystemFonts.JAPANESE))) {
            for (int round = 0; round < 1500; round++) {
                var text = new StringBuilder();
                for (int i = random.nextInt(12); i >= 0; i--) {
                    text.append(
                            random.nextInt(4) > 0
                                    ? common.charAt(random.nextInt(common.length()))
                                    : (char) random.nextInt(256));
                }
                // A direction mark draws nothing, but is outside Latin-1 and so sends the line through HarfBuzz.
                assertEquals(font.width("\u200E" + text), font.width(text), 1e-9, text::toString);
                Font sized = font.withSize(SIZES[round % SIZES.length]);
                assertEquals(
                        system.glyphs("\u200E" + text, sized), system.glyphs(text.toString(), sized), text::toString);
            }
        }
    }

    @Test
    void mixedLinesAreOrderedAsTheBidirectionalAlgorithmSays() {
        var random = new Random(2);
        Font font = chain();
        String alphabet = "abcאבג123-:!";
        for (int round = 0; round < 500; round++) {
            var text = new StringBuilder();
            for (int i = 0; i < 12; i++) text.append(alphabet.charAt(random.nextInt(alphabet.length())));
            var bidi = new Bidi(text.toString(), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
            var levels = new byte[text.length()];
            for (int i = 0; i < levels.length; i++) levels[i] = (byte) bidi.getLevelAt(i);
            Object[] expected = text.chars()
                    .mapToObj(c -> shape(Character.toString(c), font))
                    .toArray();
            Bidi.reorderVisually(levels, 0, expected, 0, levels.length);
            assertEquals(List.of(expected), system.shapes(text.toString(), font), text::toString);
        }
    }

    @Test
    void colouringAnyPartOfAMixedLineChangesNeitherItsOrderNorItsJoins() {
        Font font = chain(SystemFonts.ARABIC).pixelated();
        for (String line : List.of("كتب ورد (Red Big 12) بسمة!", "Go مدينة نجم 34, now", "אב [cd ef] גד")) {
            List<Long> plain = system.shapes(line, font);
            for (int from = 0; from < line.length(); from++) {
                for (int to = from + 1; to <= line.length(); to++) {
                    String tagged = line.substring(0, from) + "<" + line.substring(from, to) + ">" + line.substring(to);
                    Text text = Text.format(tagged.replace("[", "[[")
                            .replace("<", "[color=#FF0000]")
                            .replace(">", "[/color]"));
                    assertEquals(plain, system.shapes(new Paragraph(text, font)), tagged);
                }
            }
        }
    }

    @Test
    void wrappedLinesOfEveryScriptFitTheirWidth() {
        Font font = chain(SystemFonts.ARABIC, SystemFonts.DEVANAGARI, SystemFonts.JAPANESE);
        for (String text : List.of(
                "AVATAR To Ya, WAVE. A Y A",
                "مرحبا بك في المستودع رقم 12 يا Bob",
                "क्षत्रिय हिन्दी में नमस्ते",
                "これは日本語です。")) {
            var paragraph = new Paragraph(Text.literal(text), font);
            for (int width = 50; width < 400; width += 3) {
                paragraph.setWidth(width);
                assertTrue(paragraph.textWidth() <= width + 1e-6, text + " at " + width);
                String joined = String.join(
                        "",
                        IntStream.range(0, paragraph.lineCount())
                                .mapToObj(paragraph::line)
                                .toList());
                assertEquals(text.replace(" ", ""), joined.replace(" ", ""));
            }
        }
    }
}
