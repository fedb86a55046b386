package rgame.api.graphics;

/**
 * The font of all text that names none. A root system, so that a node can measure and wrap outside its draw hook.
 *
 * {@snippet :
 * system(DefaultFont.class).setDefaultFont(system(Assets.class).font(24));
 * }
 */
public interface DefaultFont {
    /** Liberation Sans at 18 pixels, until another is set. */
    Font defaultFont();

    /** Replaces the default font. Labels that use it lay themselves out again. */
    void setDefaultFont(Font font);
}
