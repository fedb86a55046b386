package rgame.scene.i18n;

import java.text.DecimalFormatSymbols;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;

/**
 * The game's messages in every language, and the language in use. A root system, filled at start from the YAML files
 * under {@code locales/} in the media root. Show a message through a {@link Text}, which follows a change of language.
 *
 * <p>A key is looked up in the locale, then in each shorter prefix of it, then in the default locale.
 */
public final class Translations {
    private final Map<String, Map<String, Message>> tables = new TreeMap<>();
    private final Map<String, PluralRule> ownRules = new HashMap<>();
    private final Emitter<String> localeChanged = new Emitter<>(this);
    private String locale = "en";
    private String defaultLocale = "en";
    private MissingKeyPolicy missingKeyPolicy = MissingKeyPolicy.SHOW_KEY;
    private long generation;

    /** No messages, with {@code en} as both the locale and the default. */
    public Translations() {}

    /**
     * Loads every {@code .yml} and {@code .yaml} file under {@code locales/}, in the order of their paths.
     *
     * @throws AssetException naming the file and line of a mistake
     */
    public void loadAll(Assets assets) {
        for (String path : assets.glob("locales/**")) {
            String name = path.toLowerCase(Locale.ROOT);
            if (name.endsWith(".yml") || name.endsWith(".yaml")) {
                load(path, assets.text(path));
            }
        }
    }

    /**
     * Adds the messages of one YAML text, replacing earlier ones key by key. A text with a mistake adds none.
     *
     * @param path what messages call it
     * @throws AssetException naming the line of a mistake
     */
    public void load(String path, String yaml) {
        TranslationFile.read(path, yaml)
                .forEach((tag, messages) ->
                        tables.computeIfAbsent(tag, _ -> new TreeMap<>()).putAll(messages));
        generation++;
    }

    /** The locales that have messages, sorted. */
    public List<String> locales() {
        return List.copyOf(tables.keySet());
    }

    /** The locale in use, such as {@code de-AT}. */
    public String locale() {
        return locale;
    }

    /** The first of {@link #locales} that a lookup tries, such as {@code de} for {@code de-AT}; else the default. */
    public String shownLocale() {
        return LocaleTags.prefixes(locale).stream()
                .filter(tables::containsKey)
                .findFirst()
                .orElse(defaultLocale);
    }

    /**
     * A locale in its usual spelling: {@code de_at} is {@code de-AT}.
     *
     * @throws IllegalArgumentException if it does not have the form of one
     */
    public static String normalizeLocale(String locale) {
        return LocaleTags.normalize(locale);
    }

    /** Switches the language of every {@link Text}. Letter case and {@code _} for {@code -} do not matter. */
    public void setLocale(String locale) {
        String tag = LocaleTags.normalize(locale);
        if (tag.equals(this.locale)) return;
        this.locale = tag;
        generation++;
        localeChanged.emit(tag);
    }

    /** Switches to the first of a player's locales that has messages for itself or a prefix, else to the default. */
    public void chooseLocale(List<String> preferred) {
        setLocale(preferred.stream()
                .filter(LocaleTags::isValid)
                .filter(tag -> tablesOf(LocaleTags.normalize(tag)).findAny().isPresent())
                .findFirst()
                .orElse(defaultLocale));
    }

    /** Fires with the new locale after each switch. */
    public Signal<String> localeChanged() {
        return localeChanged.signal();
    }

    /** The locale that supplies what another lacks. */
    public String defaultLocale() {
        return defaultLocale;
    }

    /** Sets the locale that supplies what another lacks. */
    public void setDefaultLocale(String locale) {
        defaultLocale = LocaleTags.normalize(locale);
        generation++;
    }

    /** Sets what happens when a key is in no table of the lookup, or its placeholders are not a text's variables. */
    public void setMissingKeyPolicy(MissingKeyPolicy policy) {
        missingKeyPolicy = policy;
        generation++;
    }

    /** Sets the plural rule of a language, or of one region of it. */
    public void setPluralRule(String locale, PluralRule rule) {
        ownRules.put(LocaleTags.normalize(locale), rule);
        generation++;
    }

    /** The game's own rule or else CLDR's, for a locale or else its nearest prefix. An unknown language has English's. */
    public PluralRule pluralRule(String locale) {
        for (String tag : LocaleTags.prefixes(LocaleTags.normalize(locale))) {
            PluralRule rule = ownRules.containsKey(tag) ? ownRules.get(tag) : CldrPlurals.of(tag);
            if (rule != null) return rule;
        }
        return CldrPlurals.ONE_AT_ONE;
    }

    /** Whether a lookup finds a key. */
    public boolean has(String key) {
        return find(key) != null;
    }

    /** The default locale's keys that neither a locale nor its prefixes have, sorted. */
    public List<String> missingKeys(String locale) {
        List<Map<String, Message>> own = tablesOf(LocaleTags.normalize(locale)).toList();
        return tablesOf(defaultLocale)
                .flatMap(table -> table.keySet().stream())
                .filter(key -> own.stream().noneMatch(table -> table.containsKey(key)))
                .distinct()
                .sorted()
                .toList();
    }

    /** A message with no placeholders, as a new string. */
    public String translate(String key) {
        return translate(key, Map.of());
    }

    /**
     * A message with its placeholders filled in, as a new string. Extra values are ignored.
     *
     * @throws IllegalArgumentException if a value is missing, or the {@code count} of a counted message
     */
    public String translate(String key, Map<String, ?> values) {
        Message message = find(key);
        if (message == null) return substituteAbsent(key);
        var given = new Values("The message \"" + key + "\"", List.copyOf(values.keySet()));
        values.forEach((name, value) -> {
            if (value instanceof Text nested) nested.bindIfUnbound(this);
            given.require(name).setObject(value);
        });
        given.decimalSeparator = decimalSeparator();
        var rendering = new Rendering();
        rendering.render(message.select(given, pluralRule(message.locale())), given);
        return rendering.chars.toString();
    }

    /** A count that grows with each load, and each change of locale, default, policy or rule. */
    public long generation() {
        return generation;
    }

    @Nullable
    Message find(String key) {
        return Stream.concat(tablesOf(locale), tablesOf(defaultLocale))
                .filter(table -> table.containsKey(key))
                .findFirst()
                .map(table -> table.get(key))
                .orElse(null);
    }

    String substituteAbsent(String key) {
        return substitute(key, "No message \"" + key + "\" for " + locale + " or the default, " + defaultLocale + ".");
    }

    String substitute(String key, String problem) {
        return missingKeyPolicy.substitute(key, problem);
    }

    char decimalSeparator() {
        // Digits are always written 0 to 9, so the separator must be the one that goes with those.
        return locale.equals("en")
                ? '.'
                : DecimalFormatSymbols.getInstance(Locale.forLanguageTag(locale + "-u-nu-latn"))
                        .getDecimalSeparator();
    }

    private Stream<Map<String, Message>> tablesOf(String tag) {
        return LocaleTags.prefixes(tag).stream().filter(tables::containsKey).map(tables::get);
    }
}
