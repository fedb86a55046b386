package rgame.core.render;

/** What a batch does to each of its views instead of drawing records. */
enum Pass {
    /** Sets the pixels to the batch's tint. */
    CLEAR,
    /** Redraws the pixels through the scope's material. */
    POST_PROCESS,
    /** Multiplies the pixels by the light map, through the scope's material. */
    APPLY_LIGHT
}
