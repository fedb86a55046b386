package rgame.scene.i18n;

/** What a game does about a message that it cannot show. */
@FunctionalInterface
public interface MissingKeyPolicy {
    /** Shows the key itself. This is the default. */
    MissingKeyPolicy SHOW_KEY = (key, _) -> key;

    /** Throws, which suits tests. */
    MissingKeyPolicy FAIL = (_, problem) -> {
        throw new IllegalStateException(problem);
    };

    /**
     * Returns the text to show in its place.
     *
     * @param problem a sentence that says whether the key is absent, or has other placeholders than the game gives
     */
    String substitute(String key, String problem);
}
