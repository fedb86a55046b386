package rgame.scene.i18n;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.asset.AssetException;

class TranslationFileTest {
    private final Translations translations = new Translations();

    private String refusal(String yaml) {
        return assertThrows(AssetException.class, () -> translations.load("de.yml", yaml))
                .getMessage();
    }

    @Test
    void everyScalarIsTextAsTyped() {
        translations.load("no.yml", "no:\n  yes: Yes\n  1: 007\n  null: null\n  t: 12:30\n  d: 2024-01-02\n  e: ~");
        translations.setLocale("no");
        assertEquals(
                List.of("Yes", "007", "null", "12:30", "2024-01-02", "~"),
                Stream.of("yes", "1", "null", "t", "d", "e")
                        .map(translations::translate)
                        .toList());
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() {
        String clean = "en:\n  a:\n    b: Grüße 😀\n  c: >-\n    two\n    lines\n";
        for (String saved : List.of(
                clean,
                "\uFEFF" + clean,
                clean.replace("\n", "\r\n"),
                clean.replace("\n", "\r"),
                clean.replace("  ", "    ").replace("😀", "😀 \t "),
                clean.strip(),
                "# Notes\n---\nversion: 1\n\n" + clean.replace("en:", "\"EN\":  # English") + "...\n",
                "en: {a.b: 'Grüße 😀'}\n---\nen: {c: two lines}\n---\n")) {
            var loaded = new Translations();
            loaded.load("en.yml", saved);
            assertEquals("Grüße 😀|two lines", loaded.translate("a.b") + "|" + loaded.translate("c"), saved);
        }
    }

    @Test
    void anEmojiReadsWhereverItFallsInALongFile() {
        for (int padding = 1010; padding < 1030; padding++) {
            String text = "x".repeat(padding) + "😀😀";
            translations.load("en.yml", "en:\n a: " + text + "\n");
            assertEquals(text, translations.translate("a"));
        }
    }

    @Test
    void escapesAndUnclosedBracketsArePlainText() {
        translations.load("en.yml", "en: {a: '100% %%{x} [Enter] [[b]%{ n }'}");
        assertEquals("100% %{x} [Enter] [b]1", translations.translate("a", Map.of("n", 1)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    de:¶  a: x¶  b:¶  c: y            | de.yml:3: | "b" has no text
                    de:¶  a: ''                       | de.yml:2: | "a" has no text
                    de:¶  a: %{name} gewinnt          | de.yml:2: | quote text
                    de:¶  a: [b]Los[/b]               | de.yml:2: | quote text
                    de:¶  a: Punkte: 3                | de.yml:2: | quote text
                    de:¶→a: x                         | de.yml:2: | Indent with spaces
                    de:¶  a: "offen¶  b: x            | de.yml:3: | on line 2
                    de:¶  a: [x, y]                   | de.yml:2: | not a list
                    de:¶  a: x¶  a: y                 | de.yml:3: | already given at de.yml:2
                    de:¶  a: {one: x, one: y, other: z} | de.yml:2: | "a.one" is given twice
                    de:¶  a: Hallo %{name             | de.yml:2: | closing brace
                    de:¶  a: Ein [b]Wort[/i]          | de.yml:2: | [/i] closes no [i]
                    de:¶  a: !!java.io.File x         | de.yml:2: | not allowed
                    de:¶  a: x¶menu:¶  b: y           | de.yml:3: | "menu" is not a locale
                    de:¶a: x                          | de.yml:1: | indented under
                    version: 2¶de: {a: x}             | de.yml:1: | version 2
                    Hallo                             | de.yml:1: | expected locales
                    de: &loop¶  a: *loop              | de.yml:1: | limit of 100
                    de:¶  a: x¶  b: y¤                | de.yml:3: | U+0007
                    de:¶  a:¶  ··b: y                 | de.yml:3: | no-break space
                    de:¶  a:·x                        | de.yml:2: | no-break space
                    """)
    void aMistakeNamesItsFileLineAndCauseAndLoadsNothing(String yaml, String place, String cause) {
        String message = refusal(yaml.replace('¶', '\n')
                .replace('→', '\t')
                .replace('·', '\u00A0')
                .replace('¤', '\u0007'));
        assertTrue(message.startsWith(place) && message.contains(cause), message);
        assertEquals(List.of(), translations.locales());
    }

    @Test
    void aFilePastALimitIsRefused() {
        assertTrue(refusal("#".repeat(9 << 20)).contains("8 MB"));
        assertTrue(
                refusal("de: " + "{a: ".repeat(5000) + "x" + "}".repeat(5000)).contains("100"));
        var doubling = new StringBuilder("de:\n  k0: &k0 {a: " + "x".repeat(10_000) + "}\n");
        for (int i = 1; i < 24; i++)
            doubling.append("  k" + i + ": &k" + i + " {a: *k" + (i - 1) + ", b: *k" + (i - 1) + "}\n");
        assertTrue(refusal(doubling.toString()).contains("expand"));
        assertFalse(translations.has("k0.a"));
    }
}
