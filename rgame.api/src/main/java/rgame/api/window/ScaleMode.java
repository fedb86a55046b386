package rgame.api.window;

/** How the logical screen fills a window of another size. */
public enum ScaleMode {
    /** The largest uniform fit, centred between bars. The default. */
    LETTERBOX,
    /** Like {@link #LETTERBOX}, by a whole factor of at least 1, which keeps pixel art even. */
    INTEGER,
    /** Fills the window, whatever that does to proportions. */
    STRETCH,
    /** No scaling but the display's own: the logical size follows the window. */
    DISABLED
}
