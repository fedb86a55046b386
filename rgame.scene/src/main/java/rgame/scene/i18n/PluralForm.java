package rgame.scene.i18n;

/** The forms that a counted message can take, as Unicode's CLDR names them. Each language uses some. */
public enum PluralForm {
    /** None, in Arabic and a few others. A message in any language may have it, and it then wins at 0. */
    ZERO,
    /** The singular, which in Russian is also used at 21 and 31. */
    ONE,
    /** The dual. */
    TWO,
    /** A small count, such as 2 to 4 in Polish. */
    FEW,
    /** A large count, such as 5 in Polish or a million in French. */
    MANY,
    /** Everything else. Every counted message has it. */
    OTHER
}
