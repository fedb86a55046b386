package rgame.scene.i18n;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Locale names such as {@code de-AT}. */
final class LocaleTags {
    private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,8}");

    private LocaleTags() {}

    /** Spells a tag in its usual way: {@code zh_hant_tw} is {@code zh-Hant-TW}. */
    static String normalize(String tag) {
        if (!isValid(tag)) {
            throw new IllegalArgumentException("\"" + tag + "\" is not a locale. Write one such as en, de or pt-BR.");
        }
        String[] parts = tag.toLowerCase(Locale.ROOT).split("[-_]", -1);
        for (int i = 1; i < parts.length; i++) {
            int capitals = parts[i].length() == 2 ? 2 : parts[i].length() == 4 ? 1 : 0;
            parts[i] = parts[i].substring(0, capitals).toUpperCase(Locale.ROOT) + parts[i].substring(capitals);
        }
        return String.join("-", parts);
    }

    static boolean isValid(String tag) {
        return TAG.matcher(tag).matches();
    }

    /** A normalised tag, then each shorter one: {@code de-AT}, {@code de}. */
    static List<String> prefixes(String tag) {
        var prefixes = new ArrayList<String>();
        for (int end = tag.length(); end > 0; end = tag.lastIndexOf('-', end - 1)) prefixes.add(tag.substring(0, end));
        return prefixes;
    }
}
