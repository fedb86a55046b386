package rgame.scene.i18n;

/** How a language picks the form of a counted message. */
@FunctionalInterface
public interface PluralRule {
    /** The form for a whole count, which is never negative. */
    PluralForm select(long count);
}
