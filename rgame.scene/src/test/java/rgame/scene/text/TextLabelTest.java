package rgame.scene.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.DefaultFont;
import rgame.scene.Node2D;
import rgame.scene.TestTree;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;

class TextLabelTest {
    private final Node2D root = new Node2D();
    private final Translations translations = new Translations();
    private final MonoFonts fonts = new MonoFonts();
    private final TextLabel label = root.addNode(new TextLabel(Text.key("talk"), 60));
    private final TestTree tree = new TestTree(root);

    TextLabelTest() {
        translations.load("all.yml", "{en: {talk: first😀 second third}, de: {talk: kurz}}");
        tree.provide(Translations.class, translations)
                .provide(DefaultFont.class, fonts)
                .start();
    }

    @AfterEach
    void close() {
        tree.close();
    }

    @Test
    void itTakesItsSizeFromItsTextItsLanguageAndTheDefaultFont() {
        tree.step();
        assertEquals(List.of(60.0, 60.0), List.of(label.width(), label.height()));
        label.setWrapWidth(Paragraph.NO_WRAP);
        translations.setLocale("de");
        fonts.setDefaultFont(new MonoFont(10));
        tree.step();
        assertEquals(List.of(20.0, 10.0), List.of(label.width(), label.height()));
    }

    @Test
    void itWaitsForItsValues() {
        label.setText(Text.format("Won in %{n}"));
        tree.step();
        long waiting = tree.tree().stateHash();
        label.text().set("n", 3);
        tree.step();
        assertEquals(40, label.height());
        assertNotEquals(waiting, tree.tree().stateHash());
    }

    @Test
    void aTextThatLabelsShareFollowsTheGameThatShowsIt() {
        Text shared = Text.key("talk").bind(new Translations());
        TextLabel shown = root.addNode(new TextLabel(shared));
        TextLabel spare = new TextLabel(shared);
        translations.setLocale("de");
        assertEquals(40, shown.textWidth());
        assertEquals("kurz", spare.text().toString());
    }

    @Test
    void withNoRateAllOfItShowsAtOnce() {
        assertTrue(label.isRevealed());
        assertEquals(17, label.revealedCount());
    }

    @Test
    void itRevealsGraphemesAtItsRateAndSignalsOnce() {
        var signalled = new ArrayList<Long>();
        label.revealed().connect(() -> signalled.add((long) label.revealedCount()));
        label.setLinesPerPage(1);
        label.setRevealRate(10);
        assertEquals(0, label.revealedCount());
        tree.step(29);
        assertEquals(4, label.revealedCount());
        tree.step();
        assertEquals(5, label.revealedCount());
        assertFalse(label.isRevealed());
        tree.step(60);
        assertEquals(List.of(6L), signalled);
    }

    @Test
    void aNewPageOrTextStartsTheRevealAgain() {
        label.setLinesPerPage(2);
        label.setRevealRate(60);
        label.revealAll();
        label.setPage(0);
        assertTrue(label.isRevealed());
        assertTrue(label.nextPage());
        tree.step(2);
        assertEquals(2, label.revealedCount());
        assertFalse(label.nextPage());
        assertEquals(2, label.revealedCount());

        label.setText(Text.literal("one two three"));
        assertEquals(List.of(0, 0), List.of(label.page(), label.revealedCount()));
    }

    @Test
    void itsPageClampsWhenALanguageNeedsFewer() {
        label.setLinesPerPage(1);
        label.setPage(99);
        assertEquals(2, label.page());
        translations.setLocale("de");
        assertEquals(0, label.page());
        assertFalse(label.nextPage());
    }

    @Test
    void itsTextAndPageAreGameState() {
        label.setLinesPerPage(1);
        var start = tree.tree().stateHash();
        label.nextPage();
        var turned = tree.tree().stateHash();
        translations.load("new.yml", "en: {talk: fresh second third}");
        assertNotEquals(start, turned);
        assertNotEquals(turned, tree.tree().stateHash());
    }
}
