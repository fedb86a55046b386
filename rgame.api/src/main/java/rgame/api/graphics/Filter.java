package rgame.api.graphics;

/** How an image is sampled when it is scaled or turned. */
public enum Filter {
    /** Hard pixels, snapped to the screen's. The default. */
    NEAREST,
    /** Smooth, and free to sit between the screen's pixels. */
    LINEAR
}
