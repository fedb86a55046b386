package rgame.api.graphics;

/**
 * Drawing that is baked once and kept on the GPU, so that replaying it costs the same however much it holds. Make one
 * with {@link Renderer#record}. It needs no freeing.
 */
public interface Recording {
    /** How many quads, triangles and glyphs it holds. */
    int size();
}
