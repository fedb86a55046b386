package rgame.spi.graphics;

/**
 * GLSL that is written once for every backend. A backend puts its own version line and bindings in front of it.
 *
 * @param name what messages call the program
 * @param vertex the vertex shader, which expands {@link Records}
 * @param fragment the fragment shader
 */
public record ProgramSource(String name, String vertex, String fragment) {}
