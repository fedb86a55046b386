package rgame.scene.ui;

/** How a player moves a menu's focus. The mouse moves it under all of these. */
public enum Navigation {
    /** A button at a time, with the four directions. The default. */
    STEPPING,
    /** By aiming a stick from the menu's middle, as in a weapon wheel. */
    POINTING,
    /** Not at all: the menu is worked by hotkeys, or the game sets its focus. */
    NONE
}
