package rgame.scene.i18n;

import static rgame.scene.i18n.PluralForm.FEW;
import static rgame.scene.i18n.PluralForm.MANY;
import static rgame.scene.i18n.PluralForm.ONE;
import static rgame.scene.i18n.PluralForm.OTHER;
import static rgame.scene.i18n.PluralForm.TWO;
import static rgame.scene.i18n.PluralForm.ZERO;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cardinal plural rules of Unicode's CLDR 48, for whole numbers. */
final class CldrPlurals {
    /** English's rule. Most languages share it, so the table leaves them out. */
    static final PluralRule ONE_AT_ONE = n -> n == 1 ? ONE : OTHER;

    /** Languages that CLDR knows but gives no rule, so that they inherit its root's. */
    private static final Set<String> WITHOUT_A_RULE =
            Set.of(("agq ba bas bgc bua ccp dav dje dua dyo ebu ewo gaa guz kam kgp khq ki kln ksf"
                            + " kxv lmo lrc lu luo luy mai mer mfe mgh mi mni mua mzn nds nmg nus oc pms qu"
                            + " raj rn rw sa sbp shn szl tg tok tt twq tyv vai vmw xnr yav yrl za zgh")
                    .split(" "));

    private CldrPlurals() {}

    /** The rule listed for exactly this locale. */
    static @Nullable PluralRule of(String locale) {
        return switch (locale) {
            case "bm",
                    "bo",
                    "dz",
                    "hnj",
                    "id",
                    "ig",
                    "ii",
                    "in",
                    "ja",
                    "jbo",
                    "jv",
                    "jw",
                    "kde",
                    "kea",
                    "km",
                    "ko",
                    "lkt",
                    "lo",
                    "ms",
                    "my",
                    "nqo",
                    "osa",
                    "sah",
                    "ses",
                    "sg",
                    "su",
                    "th",
                    "to",
                    "tpi",
                    "vi",
                    "wo",
                    "yo",
                    "yue",
                    "zh" -> _ -> OTHER;
            case "ak",
                    "am",
                    "as",
                    "bho",
                    "bn",
                    "csw",
                    "doi",
                    "fa",
                    "ff",
                    "gu",
                    "guw",
                    "hi",
                    "hy",
                    "kab",
                    "kn",
                    "kok",
                    "ln",
                    "mg",
                    "nso",
                    "pa",
                    "pcm",
                    "si",
                    "ti",
                    "wa",
                    "zu" -> n -> n <= 1 ? ONE : OTHER;
            case "ca", "es", "it", "lld", "pt-PT", "scn", "vec" -> n -> n == 1 ? ONE : millions(n);
            case "fr", "pt" -> n -> n <= 1 ? ONE : millions(n);
            case "be", "ru", "uk" -> n -> endsInOne(n) ? ONE : endsInTwoToFour(n) ? FEW : MANY;
            case "pl" -> n -> n == 1 ? ONE : endsInTwoToFour(n) ? FEW : MANY;
            case "bs", "hr", "sh", "sr" -> n -> endsInOne(n) ? ONE : endsInTwoToFour(n) ? FEW : OTHER;
            case "cs", "sk" -> n -> n == 1 ? ONE : in(n, 2, 4) ? FEW : OTHER;
            case "is", "mk" -> n -> endsInOne(n) ? ONE : OTHER;
            case "dsb", "hsb", "sl" -> n -> n % 100 == 1 ? ONE : n % 100 == 2 ? TWO : in(n % 100, 3, 4) ? FEW : OTHER;
            case "he", "iu", "iw", "naq", "sat", "se", "sma", "smi", "smj", "smn", "sms" -> n -> dual(n, OTHER);
            case "blo", "cv", "ksh", "lag" -> n -> n == 0 ? ZERO : n == 1 ? ONE : OTHER;
            case "ceb", "fil", "tl" -> n -> n % 10 == 4 || n % 10 == 6 || n % 10 == 9 ? OTHER : ONE;
            case "lv", "prg" -> n -> n % 10 == 0 || in(n % 100, 11, 19) ? ZERO : endsInOne(n) ? ONE : OTHER;
            case "lt" -> CldrPlurals::lithuanian;
            case "sgs" -> n -> n == 2 ? TWO : lithuanian(n);
            case "mo", "ro" -> n -> n == 1 ? ONE : n == 0 || in(n % 100, 1, 19) ? FEW : OTHER;
            case "ar", "ars" -> n -> n == 0 ? ZERO : dual(n, byLastTwoDigits(n, 99));
            case "mt" -> n -> n == 0 ? FEW : dual(n, byLastTwoDigits(n, 19));
            case "cy" -> n -> n == 0 ? ZERO : dual(n, n == 3 ? FEW : n == 6 ? MANY : OTHER);
            case "ga" -> n -> dual(n, in(n, 3, 6) ? FEW : in(n, 7, 10) ? MANY : OTHER);
            case "gd" -> n -> n == 1 || n == 11 ? ONE : n == 2 || n == 12 ? TWO : in(n, 3, 19) ? FEW : OTHER;
            case "gv" -> n -> n % 10 == 1 ? ONE : n % 10 == 2 ? TWO : n % 20 == 0 ? FEW : OTHER;
            case "shi" -> n -> n <= 1 ? ONE : n <= 10 ? FEW : OTHER;
            case "tzm" -> n -> n <= 1 || in(n, 11, 99) ? ONE : OTHER;
            case "br" -> CldrPlurals::breton;
            case "kw" -> CldrPlurals::cornish;
            default -> WITHOUT_A_RULE.contains(locale) ? _ -> OTHER : null;
        };
    }

    private static PluralForm dual(long n, PluralForm otherwise) {
        return n == 1 ? ONE : n == 2 ? TWO : otherwise;
    }

    private static PluralForm millions(long n) {
        return n != 0 && n % 1_000_000 == 0 ? MANY : OTHER;
    }

    private static PluralForm byLastTwoDigits(long n, int lastOfMany) {
        return in(n % 100, 3, 10) ? FEW : in(n % 100, 11, lastOfMany) ? MANY : OTHER;
    }

    private static PluralForm lithuanian(long n) {
        return n % 10 == 0 || in(n % 100, 11, 19) ? OTHER : n % 10 == 1 ? ONE : FEW;
    }

    private static PluralForm breton(long n) {
        long tens = n % 100 / 10;
        long units = n % 10;
        if (tens == 1 || tens == 7 || tens == 9) return OTHER;
        return dual(units, units == 3 || units == 4 || units == 9 ? FEW : millions(n));
    }

    private static PluralForm cornish(long n) {
        if (n <= 1) return n == 0 ? ZERO : ONE;
        long thousands = n % 1000 == 0 ? n % 100_000 / 1000 : 0;
        boolean round = in(thousands, 1, 20) || (thousands != 0 && thousands % 20 == 0) || n % 1_000_000 == 100_000;
        return n % 20 == 2 || round ? TWO : n % 20 == 3 ? FEW : n % 20 == 1 ? MANY : OTHER;
    }

    private static boolean endsInOne(long n) {
        return n % 10 == 1 && n % 100 != 11;
    }

    private static boolean endsInTwoToFour(long n) {
        return in(n % 10, 2, 4) && !in(n % 100, 12, 14);
    }

    private static boolean in(long n, int least, int most) {
        return n >= least && n <= most;
    }
}
