package rgame.examples.localization;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.graphics.DefaultFont;
import rgame.api.input.KeyCode;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.i18n.MissingKeyPolicy;
import rgame.scene.i18n.Translations;
import rgame.scene.text.TextLabel;

class LocalizationTest {
    private static List<String> shown(GameDriver game) {
        return game.findAll(TextLabel.class).stream()
                .map(label -> label.text().toString())
                .toList();
    }

    @Test
    void theReplayEndsInPolishWithFiveApples() {
        try (GameDriver game = Examples.play(Localization.class)) {
            assertTrue(shown(game).containsAll(List.of("Polski", "5 jabłek")), shown(game)::toString);
            assertTrue(shown(game).get(2).startsWith("Dzień dobry, [b]Kim[/b]!"));
            assertTrue(game.findAll(TextLabel.class).get(2).isRevealed());
        }
    }

    @ParameterizedTest
    @CsvSource({"en, 21 apples", "de-AT, 21 Äpfel", "ru, 21 яблоко", "pl, 21 jabłek"})
    void eachLanguageIsCompleteAndInTheShippedFont(String locale, String basket) {
        try (GameDriver game = GameDriver.start(Localization.game(), "--locale", locale)) {
            Translations translations = game.system(Translations.class);
            translations.setMissingKeyPolicy(MissingKeyPolicy.FAIL);
            game.step();
            for (int i = 0; i < 20; i++) game.tap(KeyCode.UP).step();
            assertEquals(basket, shown(game).get(3));
            assertEquals(List.of(), translations.missingKeys(locale));
            assertTrue(String.join("", shown(game))
                    .codePoints()
                    .allMatch(game.system(DefaultFont.class).defaultFont()::covers));
        }
    }
}
