package rgame.scene.i18n;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PluralRuleTest {
    private final Translations translations = new Translations();

    @Test
    void everyLocaleOfIcuChoosesTheSameForm() {
        long[] counts = Stream.of(
                        LongStream.rangeClosed(0, 1200),
                        LongStream.rangeClosed(1, 1200).map(n -> n * 1000),
                        LongStream.rangeClosed(1, 120)
                                .flatMap(
                                        n -> LongStream.of(-1, 0, 1, 2, 100_000).map(near -> n * 1_000_000 + near)),
                        LongStream.of(1_000_000_000L))
                .flatMapToLong(stream -> stream)
                .toArray();
        List<ULocale> locales = Stream.of(PluralRules.getAvailableULocales(), ULocale.getAvailableLocales())
                .flatMap(Arrays::stream)
                .filter(locale ->
                        !locale.getLanguage().isEmpty() && !locale.getName().equals("root"))
                .toList();
        assertTrue(locales.size() > 1000);

        var icuForms = new IdentityHashMap<PluralRules, List<String>>();
        var differences = new ArrayList<String>();
        for (ULocale locale : locales) {
            List<String> expected = icuForms.computeIfAbsent(
                    PluralRules.forLocale(locale),
                    icu -> Arrays.stream(counts)
                            .mapToObj(count -> icu.select((double) count).toUpperCase(Locale.ROOT))
                            .toList());
            PluralRule ours = translations.pluralRule(locale.getName());
            for (int i = 0; i < counts.length; i++) {
                if (!ours.select(counts[i]).name().equals(expected.get(i))) {
                    differences.add(locale + " at " + counts[i] + " is " + expected.get(i));
                    break;
                }
            }
        }
        assertEquals(List.of(), differences);
    }

    @Test
    void anUnknownLanguageHasOneAtOne() {
        assertEquals(PluralForm.ONE, translations.pluralRule("tlh").select(1));
        assertEquals(PluralForm.OTHER, translations.pluralRule("tlh").select(21));
    }

    @Test
    void aRegionalRuleBeatsItsLanguages() {
        translations.setPluralRule("de_at", _ -> PluralForm.FEW);
        translations.setPluralRule("de", _ -> PluralForm.MANY);
        assertEquals(PluralForm.FEW, translations.pluralRule("de-AT").select(1));
        assertEquals(PluralForm.MANY, translations.pluralRule("de-CH").select(1));
    }
}
