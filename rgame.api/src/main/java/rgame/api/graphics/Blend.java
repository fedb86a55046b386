package rgame.api.graphics;

/** How what is drawn combines with what is already there. */
public enum Blend {
    /** Covers it, as far as it is opaque. The default. */
    ALPHA,
    /** Adds light to it. */
    ADD,
    /** Darkens it: white changes nothing. */
    MULTIPLY,
    /** Lightens it: black changes nothing. */
    SCREEN
}
