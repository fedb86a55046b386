package rgame.spi.graphics;

/** What a graphics provider needs from a window. */
public enum SurfaceKind {
    /** An OpenGL 3.3 core context: a {@link Surface.OpenGl}. */
    OPENGL,
    /** A window with no context: a {@link Surface.Vulkan}. */
    VULKAN,
    /** No real window: a {@link Surface.None}. */
    NONE
}
