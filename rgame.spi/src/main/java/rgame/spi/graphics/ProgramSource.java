package rgame.spi.graphics;

/**
 * GLSL that is written once for every backend. A backend puts its own version line and bindings in front of it:
 *
 * <table>
 *   <caption>What a backend's prelude declares</caption>
 *   <tr><td>{@code usamplerBuffer rg_records}<td>The records, two words a texel (vertex shader only)
 *   <tr><td>{@code uvec4 rg_draw[3]}<td>The command's {@link DrawUniforms} (vertex shader only)
 *   <tr><td>{@code RG_VERTEX}<td>Four times the record's place in the draw, plus the corner (vertex shader only)
 *   <tr><td>{@code sampler2DArray rg_texture0}<td>The command's texture (fragment shader only)
 *   <tr><td>{@code rg_texture1} to {@code 3}, {@code vec4 rg_values[16]}<td>Its {@link ProgramInputs}, likewise
 *   <tr><td>{@code RG_VARYING(n)}<td>Stands in front of the declaration of the nth varying
 * </table>
 *
 * @param name what messages call the program
 * @param vertex the vertex shader, which expands {@link Records}
 * @param fragment the fragment shader
 */
public record ProgramSource(String name, String vertex, String fragment) {}
