package rgame.api.graphics;

/**
 * Characters that can say whether they have changed. The renderer keeps the finished glyphs of such a text, as it does
 * those of a {@code String}, from one frame to the next.
 */
public interface VersionedText extends CharSequence {
    /** A number that is never the same again once the characters have changed. */
    long version();
}
