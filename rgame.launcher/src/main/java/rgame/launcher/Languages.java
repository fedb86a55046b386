package rgame.launcher;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.scene.i18n.Translations;

/** Loads a game's translations, and picks the language that it starts in. */
final class Languages {
    private Languages() {}

    /** Only a run that a person plays takes the system's language, so that tests and replays agree everywhere. */
    static Translations start(Settings settings, RunOptions options, @Nullable String recorded, Assets assets) {
        var translations = new Translations();
        translations.loadAll(assets);
        translations.setDefaultLocale(settings.defaultLocale);
        boolean played = options.isWindowed() && !options.has(RunOptions.REPLAY);
        options.get(RunOptions.LOCALE)
                .or(() -> Optional.ofNullable(recorded))
                .ifPresentOrElse(
                        translations::setLocale, () -> translations.chooseLocale(played ? preferred() : List.of()));
        return translations;
    }

    /** GNU desktops list a user's languages in LANGUAGE, which Java does not read. */
    private static List<String> preferred() {
        String listed = Objects.requireNonNullElse(System.getenv("LANGUAGE"), "");
        return Stream.concat(
                        Stream.of(listed.split(":", -1)).map(name -> name.replaceFirst("[.@].*", "")),
                        Stream.of(Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag()))
                .toList();
    }
}
