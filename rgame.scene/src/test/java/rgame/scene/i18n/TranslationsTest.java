package rgame.scene.i18n;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TranslationsTest {
    static final String YAML = """
            en:
              menu:
                play: Play
                quit: Quit
              hello: "Hello, %{name}!"
              apples:
                zero: No apples
                one: An apple
                other: "%{count} apples"
              pears:
                one: "%{count} pear"
                other: "%{count} pears"
            de:
              menu: {play: Spielen}
              hello: "Hallo, %{name}!"
            de_at:
              hello: "Servus, %{name}!"
            ru:
              apples:
                one: "%{count} яблоко"
                few: "%{count} яблока"
                other: "%{count} яблок"
            """;

    private final Translations translations = new Translations();

    TranslationsTest() {
        translations.load("all.yml", YAML);
    }

    private List<String> counted(String key, Number... counts) {
        return Stream.of(counts)
                .map(n -> translations.translate(key, Map.of("count", n)))
                .toList();
    }

    @Test
    void lookupTriesTheLocaleThenItsPrefixesThenTheDefault() {
        assertEquals("en", translations.locale());
        translations.setLocale("DE_at");
        assertEquals("de-AT", translations.locale());
        assertEquals("Servus, Ida!", translations.translate("hello", Map.of("name", "Ida")));
        assertEquals("Spielen", translations.translate("menu.play"));
        assertEquals("Quit", translations.translate("menu.quit"));
        translations.setDefaultLocale("ru");
        assertFalse(translations.has("menu.quit"));
    }

    @Test
    void aLaterLoadWinsKeyByKey() {
        translations.load("mod.yml", "en: {menu: {play: Go}}");
        assertEquals("Go", translations.translate("menu.play"));
        assertEquals("Quit", translations.translate("menu.quit"));
    }

    @Test
    void aMissingVariableIsAnErrorAndAnExtraIsIgnored() {
        var error = assertThrows(IllegalArgumentException.class, () -> translations.translate("hello"));
        assertTrue(error.getMessage().contains("\"hello\" was given no variable \"name\""), error.getMessage());
        assertThrows(IllegalArgumentException.class, () -> translations.translate("apples"));
        assertEquals("Play", translations.translate("menu.play", Map.of("unused", 1)));
    }

    @Test
    void zeroWinsAtZeroSignsAreIgnoredAndFractionsAreOther() {
        assertEquals(List.of("No apples", "An apple", "2 apples"), counted("apples", 0, 1, 2));
        assertEquals(List.of("0 pears", "-1 pear", "1.5 pears", "1 pear"), counted("pears", 0, -1, 1.5, 1.0));
    }

    @Test
    void theLanguageThatSuppliedTheTextPicksItsFormAndAnAbsentFormReadsOther() {
        translations.setLocale("ru");
        assertEquals(List.of("21 яблоко", "3 яблока", "5 яблок", "0 яблок"), counted("apples", 21, 3, 5, 0));
        assertEquals(List.of("21 pears"), counted("pears", 21));
    }

    @Test
    void aMapWithOtherKeysOrNoOtherIsNotCounted() {
        translations.load("more.yml", "en: {a: {one: A, two: B}, b: {other: C, rest: D}}");
        assertEquals("B", translations.translate("a.two"));
        assertEquals("C", translations.translate("b.other"));
    }

    @Test
    void theFirstPreferredLocaleWithATableIsChosenElseTheDefault() {
        translations.chooseLocale(List.of("C", "fr-FR", "de_CH", "ru"));
        assertEquals("de-CH", translations.locale());
        translations.chooseLocale(List.of("fr"));
        assertEquals("en", translations.locale());
    }

    @Test
    void aMissingKeyShowsItselfFailsOrAsksTheGame() {
        assertEquals("nope", translations.translate("nope"));
        translations.setMissingKeyPolicy((key, _) -> "<" + key + ">");
        assertEquals("<nope>", translations.translate("nope"));
        translations.setMissingKeyPolicy(MissingKeyPolicy.FAIL);
        var error = assertThrows(IllegalStateException.class, () -> translations.translate("nope"));
        assertTrue(error.getMessage().contains("\"nope\""));
    }

    @Test
    void missingKeysAreTheDefaultsThatALocaleAndItsPrefixesLack() {
        assertEquals(List.of("apples", "menu.quit", "pears"), translations.missingKeys("de-AT"));
        assertEquals(List.of(), translations.missingKeys("en-GB"));
        assertEquals(List.of("de", "de-AT", "en", "ru"), translations.locales());
    }

    @Test
    void onlyARealSwitchSignals() {
        var heard = new ArrayList<String>();
        translations.localeChanged().connect(heard::add);
        Stream.of("en", "de", "DE", "zh_hant_tw").forEach(translations::setLocale);
        assertEquals(List.of("de", "zh-Hant-TW"), heard);
        assertThrows(IllegalArgumentException.class, () -> translations.setLocale("german!"));
    }

    @Test
    void theMachinesOwnLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        try {
            for (String machine : List.of("tr", "de", "ar")) {
                Locale.setDefault(Locale.of(machine));
                translations.load("it.yml", "IT_it: {n: {ONE: uno, OTHER: '%{count} cose'}}");
                translations.setLocale("it-it");
                assertEquals("it-IT", translations.locale());
                assertEquals(List.of("uno", "1200 cose", "2,5 cose"), counted("n", 1, 1200, 2.5));
            }
        } finally {
            Locale.setDefault(before);
        }
    }
}
