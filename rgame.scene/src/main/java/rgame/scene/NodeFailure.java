package rgame.scene;

/**
 * An error in game code that the tree caught.
 *
 * @param path the node's path when it failed
 * @param hook what was running, such as {@code onUpdate}
 * @param error what it threw
 * @param fatal whether the game cannot go on: it was before the first tick, or on the root or the top scene
 */
public record NodeFailure(String path, String hook, Throwable error, boolean fatal) {
    /** One line that says where and what. */
    public String message() {
        return path + " failed in " + hook + ": " + error;
    }
}
