package rgame.api.window;

/** What the mouse looks like over the window. */
public enum Cursor {
    /** The system's arrow. The default. */
    ARROW,
    /** A pointing hand. */
    HAND,
    /** A text caret. */
    TEXT,
    /** A crosshair. */
    CROSSHAIR,
    /** Nothing, for a game that draws its own or has no use for one. */
    HIDDEN
}
