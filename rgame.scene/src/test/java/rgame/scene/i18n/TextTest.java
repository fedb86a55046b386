package rgame.scene.i18n;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextTest {
    private final Translations translations = new Translations();

    TextTest() {
        translations.load("all.yml", TranslationsTest.YAML);
    }

    private static List<String> spans(Text text) {
        return IntStream.range(0, text.spanCount())
                .mapToObj(i -> text.spanTag(i) + ":" + text.subSequence(text.spanStart(i), text.spanEnd(i)))
                .toList();
    }

    @Test
    void itKeepsItsStringUntilAValueChanges() {
        Text apples = Text.key("apples", "count").bind(translations).set("count", 2);
        String first = apples.toString();
        assertEquals("2 apples", first);
        assertSame(first, apples.set("count", 2).toString());
        assertEquals("An apple", apples.set("count", 1).toString());
    }

    @Test
    void itFollowsALoadALocaleADefaultAndARule() {
        Text apples = Text.key("apples", "count").bind(translations).set("count", 3);
        translations.setLocale("ru");
        assertEquals("3 яблока", apples.toString());
        translations.setPluralRule("ru", _ -> PluralForm.ONE);
        assertEquals("3 яблоко", apples.toString());
        translations.setLocale("fr");
        assertEquals("3 apples", apples.toString());
        translations.setDefaultLocale("ru");
        assertEquals("3 яблоко", apples.toString());
        translations.load("fr.yml", "fr: {apples: '%{count} pommes'}");
        assertEquals("3 pommes", apples.toString());
    }

    @Test
    void aScopeGoesBeforeTheKey() {
        assertEquals("Play", Text.key("play").inScope("menu").bind(translations).toString());
    }

    @Test
    void misuseNamesTheTextAndTheRemedy() {
        Text hello = Text.key("hello", "name").bind(translations);
        assertTrue(assertThrows(IllegalStateException.class, hello::length)
                .getMessage()
                .contains("\"name\" was set"));
        assertTrue(assertThrows(IllegalArgumentException.class, () -> hello.set("nme", 1))
                .getMessage()
                .contains("[name]"));
        assertTrue(assertThrows(IllegalStateException.class, Text.key("a")::length)
                .getMessage()
                .contains("bind(node)"));
        assertThrows(IllegalArgumentException.class, () -> hello.set("name", hello));
    }

    @Test
    void placeholdersUnlikeItsVariablesGoToTheMissingPolicyOnce() {
        var problems = new ArrayList<String>();
        translations.setMissingKeyPolicy((_, problem) -> problems.add(problem) ? "?" : "");
        Text hello = Text.key("hello", "who").bind(translations);
        assertEquals("??", hello.set("who", 1).toString() + hello.set("who", 2));
        assertEquals(List.of("all.yml:5: \"hello\" uses [name], but the game gives [who]."), problems);
    }

    @Test
    void aValueIsNeverReadAsMarkupOrAsAPlaceholder() {
        Text wins = Text.format("[b]%{name}[/b] wins [color=#FF0000]a [i]big[/i] prize[/color]");
        wins.set("name", "[/b][i]%{name}[/i]");
        assertEquals("[/b][i]%{name}[/i] wins a big prize", wins.toString());
        assertEquals(List.of("b:[/b][i]%{name}[/i]", "color=#FF0000:a big prize", "i:big"), spans(wins));
        assertEquals("[b]%{x}[/b]", Text.literal("[b]%{x}[/b]").toString());
    }

    @Test
    void aNameOfTheOtherDirectionIsIsolated() {
        assertEquals(
                "\u2068דנה\u2069 3 wins",
                Text.format("%{a} 3 wins").set("a", "דנה").toString());
        assertEquals(
                "\u2068Bob\u2069 ניצח 3",
                Text.format("%{a} ניצח %{n}").set("a", "Bob").set("n", 3).toString());
    }

    @Test
    void aBuilderIsCopiedAndANestedTextIsFollowed() {
        var name = new StringBuilder("Ida");
        Text hello = Text.key("hello", "name").bind(translations).set("name", name);
        name.append('!');
        assertEquals("Hello, Ida!", hello.toString());

        Text pears = Text.key("pears", "count").set("count", 1);
        assertEquals("Hello, 1 pear!", hello.set("name", pears).toString());
        pears.set("count", 4);
        assertEquals("Hello, 4 pears!", hello.toString());
        long version = hello.version();
        assertTrue(hello.set("name", 7).version() > version);
        assertEquals("Hello, 7!", hello.toString());
    }

    @Test
    void decimalsAreRoundedAndFollowTheLocale() {
        Text time = Text.format("%{t} s").bind(translations);
        assertEquals("-1.05 s", time.set("t", -1.046, 2).toString());
        assertEquals("0.0 s", time.set("t", -0.01, 1).toString());
        assertEquals("NaN s", time.set("t", Double.NaN, 1).toString());
        translations.setLocale("de");
        assertEquals("1,5 s", time.set("t", 1.5, 1).toString());
    }

    @Test
    void aComputedTextRunsOnlyAfterAChange() {
        var runs = new ArrayList<Double>();
        Text stars = Text.computed(
                        (values, out) -> {
                            runs.add(values.number("n"));
                            values.appendTo(out.repeat('*', (int) values.number("n")), "n");
                        },
                        "n")
                .bind(translations);
        assertEquals(
                "**2**2***3",
                "" + stars.set("n", 2).toString() + stars.set("n", 2).toString()
                        + stars.set("n", 3).toString());
        translations.setLocale("de");
        assertEquals(4, stars.length());
        assertEquals(List.of(2.0, 3.0, 3.0), runs);
    }
}
