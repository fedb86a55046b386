package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.scene.Node2D;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.text.TextLabel;

class LanguagesTest {
    @TempDir
    Path media;

    @BeforeEach
    void writeTranslations() throws IOException {
        write("locales/a.yml", "en: {hi: Hi, bye: Bye}\nde: {hi: Hallo}");
        write("locales/mods/Z Übersetzung.YAML", "\uFEFFen:\r\n  bye: Farewell\r\n");
        write("locales/._a.yml", "\0\5");
        write("locales/notes.txt", "not: [yaml");
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(media.resolve(path).getParent());
        return Files.writeString(media.resolve(path), text);
    }

    private Game game() {
        return Game.of(Node2D::new).media(media);
    }

    private static List<String> said(Game game, String... flags) {
        try (GameDriver driver = GameDriver.start(game, flags)) {
            Translations translations = driver.step().system(Translations.class);
            return List.of(translations.locale(), translations.translate("hi"), translations.translate("bye"));
        }
    }

    @Test
    void aRunWithNoWindowLoadsEveryFileInPathOrderAndIgnoresTheSystemsLanguage() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertEquals(List.of("en", "Hi", "Farewell"), said(game()));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aFlagARecordingOrTheGameNamesTheLanguage() {
        String replay = media.resolve("run.yml").toString();
        List<String> austrian = List.of("de-AT", "Hallo", "Farewell");
        assertEquals(austrian, said(game(), "--locale", "de_at", "--record", replay));
        assertEquals(austrian, said(game(), "--replay", replay));
        assertEquals(List.of("de", "Hallo", "bye"), said(game().defaultLocale("de")));
    }

    @Test
    void aFileThatIsNotUtf8NamesItselfAndItsLine() throws IOException {
        Files.writeString(
                media.resolve("locales/fr.yml"), "fr:\n  hi: Salut\n  bye: À plus", StandardCharsets.ISO_8859_1);
        String message = assertThrows(AssetException.class, () -> said(game())).getMessage();
        assertTrue(message.contains("locales/fr.yml:3") && message.contains("UTF-8"), message);
    }

    @Test
    void aBrokenFontNamesItsPath() throws IOException {
        write("title.ttf", "not a font");
        try (GameDriver driver = GameDriver.start(game())) {
            Assets assets = driver.system(Assets.class);
            String message = assertThrows(AssetException.class, () -> assets.font("title.ttf", 12))
                    .getMessage();
            assertTrue(message.contains("title.ttf: not a TTF or OTF font"), message);
        }
    }

    @Test
    void aStyledWrappedScoreThatChangesEveryTickAllocatesNothing() throws IOException {
        write(
                "locales/ru.yml",
                "ru: {score: {one: '[b]%{count}[/b] очко за %{time} с', other: 'אב %{count} из %{time}'}}");
        class Score extends TextLabel {
            private int points = 100_000;

            Score() {
                super(Text.key("score", "count", "time"), 90);
                setStyle(ParagraphStyle.DEFAULT.withOutline(1, Color.BLACK));
            }

            @Override
            protected void onUpdate(double dt) {
                text().set("count", ++points).set("time", points * dt, 2);
            }
        }
        try (GameDriver driver = GameDriver.start(Game.of(Score::new).media(media), "--locale", "ru")) {
            assertEquals(0, driver.allocatedBytesPerFrame());
            assertTrue(driver.lastFrame().quads() > 20);
        }
    }
}
