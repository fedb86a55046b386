package rgame.scene.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.scene.i18n.Text;

class ParagraphTest {
    /** Each character is 10 wide. */
    private static final MonoFont FONT = new MonoFont(20);

    private static Paragraph paragraph(Text text, double width) {
        var paragraph = new Paragraph(text, FONT);
        paragraph.setWidth(width);
        return paragraph;
    }

    private static List<String> lines(Paragraph paragraph) {
        return IntStream.range(0, paragraph.lineCount())
                .mapToObj(paragraph::line)
                .toList();
    }

    private static List<String> wrap(String text, double width) {
        return lines(paragraph(Text.literal(text), width));
    }

    private static List<String> drawn(Paragraph paragraph, int page, int graphemes) {
        return DrawnText.by(renderer -> paragraph.draw(renderer, 0, 0, page, graphemes)).stream()
                .map(DrawnText::placed)
                .toList();
    }

    @Test
    void aLineEndsAtTheLastSpaceThatFitsAndDropsIt() {
        assertEquals(List.of("one two", "three", "four"), wrap("one two three   four", 70));
        assertEquals(List.of("a", "b\u00A0cd"), wrap("a b\u00A0cd", 50));
        assertEquals(
                List.of("  ab", "cd"),
                wrap("  ab cd  ", 40).stream().map(String::stripTrailing).toList());
    }

    @Test
    void aNewlineOfAnyKindEndsALine() {
        assertEquals(List.of("a", "", "b", "c"), wrap("a\n\nb\r\nc\n", Paragraph.NO_WRAP));
        assertEquals(List.of(""), wrap("", 10));
    }

    @Test
    void aWordIsSplitOnlyIfItAloneIsTooWide() {
        assertEquals(List.of("a", "bcde", "fg h"), wrap("a bcdefg h", 40));
        assertEquals(List.of("a", "b"), wrap("ab", 0));
    }

    @Test
    void anEmojiOrAnAccentIsNeverSplit() {
        assertEquals(List.of("😀", "e\u0301", "👨\u200D👩"), wrap("😀e\u0301👨\u200D👩", 5));
    }

    @Test
    void japaneseBreaksBetweenCharactersButNotBeforeAFullStop() {
        assertEquals(List.of("これは日", "本語で", "す。「は", "い」"), wrap("これは日本語です。「はい」", 40));
    }

    @Test
    void wrappingLosesNothingButSpacesAndEveryLineFitsAndIsFull() {
        var random = new Random(6);
        for (int round = 0; round < 300; round++) {
            var text = new StringBuilder("x");
            for (int word = random.nextInt(20); word > 0; word--)
                text.append(' ').repeat('y', 1 + random.nextInt(12));
            int columns = 1 + random.nextInt(25);
            List<String> lines = wrap(text.toString(), columns * 10 + random.nextInt(10));
            assertEquals(
                    text.toString().replace(" ", ""), String.join("", lines).replace(" ", ""));
            for (int i = 0; i < lines.size(); i++) {
                assertTrue(lines.get(i).length() <= columns);
                assertFalse(i > 0 && (lines.get(i - 1) + " " + lines.get(i).split(" ", -1)[0]).length() <= columns);
            }
        }
    }

    @Test
    void itWrapsAgainWhenAValueTheWidthOrTheFontChanges() {
        Text text = Text.format("a %{n}").set("n", 1);
        Paragraph paragraph = paragraph(text, 30);
        assertEquals(List.of("a 1"), lines(paragraph));
        text.set("n", 10);
        assertEquals(List.of("a", "10"), lines(paragraph));
        paragraph.setWidth(40);
        assertEquals(1, paragraph.lineCount());
        paragraph.setStyle(ParagraphStyle.DEFAULT.withSize(40));
        assertEquals(2, paragraph.lineCount());
    }

    @Test
    void thereIsAtLeastOnePageAndItsIndexClamps() {
        Paragraph paragraph = paragraph(Text.literal("a b c"), 10);
        paragraph.setLinesPerPage(2);
        paragraph.setStyle(ParagraphStyle.DEFAULT.withLineSpacing(4));
        assertEquals(2, paragraph.pageCount());
        assertEquals(44, paragraph.textHeight());
        assertEquals(List.of("a@0,0", "b@0,24"), drawn(paragraph, -1, Paragraph.ALL));
        assertEquals(List.of("c@0,0"), drawn(paragraph, 9, Paragraph.ALL));
        paragraph.setText(Text.literal(""));
        assertEquals(1, paragraph.pageCount());
        assertThrows(IllegalArgumentException.class, () -> paragraph.setLinesPerPage(0));
    }

    @Test
    void revealedGraphemesStandInTheirFinalPlaces() {
        Paragraph paragraph = paragraph(Text.literal("ab e\u0301😀c"), 40);
        paragraph.setStyle(ParagraphStyle.DEFAULT.withAlign(TextAlign.CENTER));
        assertEquals(5, paragraph.graphemeCount(0));
        assertEquals(List.of(), drawn(paragraph, 0, 0));
        assertEquals(List.of("a@10,0"), drawn(paragraph, 0, 1));
        assertEquals(List.of("ab@10,0", "e\u0301😀@5,20"), drawn(paragraph, 0, 4));
    }

    @Test
    void everyLineOfARightToLeftParagraphKeepsItsDirectionAndStartsAtTheRight() {
        Paragraph paragraph = paragraph(Text.format("[b]אב[/b]ג abc!"), 50);
        assertEquals(List.of("\u202Eג@20,0", "\u202Eאב@30,0", "\u200Fabc!@10,20"), drawn(paragraph, 0, Paragraph.ALL));
        paragraph.setStyle(ParagraphStyle.DEFAULT.withAlign(TextAlign.LEFT));
        assertEquals("\u200Fabc!@0,20", drawn(paragraph, 0, Paragraph.ALL).getLast());
    }

    @Test
    void spansNestAndShareABaseline() {
        Paragraph paragraph = paragraph(
                Text.format("a[color=#FF0000]b[b][i]c[/i][/b][/color][key]d[/key][what]e[/what]"), Paragraph.NO_WRAP);
        paragraph.setStyle(
                ParagraphStyle.DEFAULT.withTag("key", Color.YELLOW).withTag("key", new MonoFont(12, "small")));
        assertEquals(
                List.of(
                        new DrawnText("a", 0, 0, Color.WHITE, ""),
                        new DrawnText("b", 10, 0, Color.RED, ""),
                        new DrawnText("c", 20, 0, Color.RED, "bolditalic"),
                        new DrawnText("d", 30, 6, Color.YELLOW, "small"),
                        new DrawnText("e", 36, 0, Color.WHITE, "")),
                DrawnText.by(renderer -> paragraph.draw(renderer, 0, 0)));
    }

    @Test
    void allShadowsGoUnderAllOutlinesUnderAllText() {
        Paragraph paragraph = paragraph(Text.literal("a b"), 10);
        paragraph.setStyle(ParagraphStyle.DEFAULT.withOutline(2, Color.BLUE).withShadow(1, 3, Color.BLACK));
        assertEquals(
                List.of(
                        new DrawnText("a", 1, 3, Color.BLACK, "outline"),
                        new DrawnText("b", 1, 23, Color.BLACK, "outline"),
                        new DrawnText("a", 0, 0, Color.BLUE, "outline"),
                        new DrawnText("b", 0, 20, Color.BLUE, "outline"),
                        new DrawnText("a", 0, 0, Color.WHITE, ""),
                        new DrawnText("b", 0, 20, Color.WHITE, "")),
                DrawnText.by(renderer -> paragraph.draw(renderer, 0, 0)));
    }
}
