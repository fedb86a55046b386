package rgame.scene;

/** What a press of confirm does on a device that nobody holds. */
public enum JoinPolicy {
    /** It takes the next free seat. The default with more than one seat. */
    JOIN,
    /** It becomes the primary player's device, so the last one used wins. The default with one seat. */
    TAKEOVER,
    /** Nothing: the game seats devices itself. */
    IGNORE
}
