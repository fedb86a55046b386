package rgame.api.graphics;

/** What covers what: everything in one band draws under everything in the next, whatever its {@code z}. */
public enum Band {
    /** The game world. The default. */
    WORLD,
    /** Each player's own screen. */
    HUD,
    /** Menus and fades over the whole window. */
    OVERLAY,
    /** Development aids. */
    DEBUG
}
