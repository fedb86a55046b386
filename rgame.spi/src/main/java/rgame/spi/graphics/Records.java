package rgame.spi.graphics;

/**
 * The layout of a record: ten 32-bit words, little-endian, that the vertex shader expands into one shape.
 *
 * <table>
 *   <caption>The words of a record</caption>
 *   <tr><th>Words<th>{@link #QUAD}<th>{@link #TRIANGLE}<th>{@link #SHAPE}
 *   <tr><td>0, 1<td colspan=3>The first corner: float x, y
 *   <tr><td>2, 3<td colspan=3>The edge to the second corner (a quad's top edge): float x, y
 *   <tr><td>4, 5<td colspan=3>The edge to the third corner (a quad's left edge): float x, y
 *   <tr><td>6<td>Top-left texel: x | y &lt;&lt; 16<td>Second colour<td>Float corner radius, over the top edge's length
 *   <tr><td>7<td>Bottom-right texel edge, likewise<td>Third colour<td>Float stroke width, likewise; 0 fills
 *   <tr><td>8<td colspan=3>Colour: {@code 0xRRGGBBAA}, straight alpha
 *   <tr><td>9<td colspan=3>Texture layer (bits 0 to 11), kind (12 to 15), views that hide it (16 to 23)
 * </table>
 *
 * <p>A shape whose corner radius is 0.5 or more is the ellipse that fills its parallelogram. A stroke lies inside the
 * shape's edge.
 */
public final class Records {
    /** The size of a record in bytes. */
    public static final int BYTES = 40;

    /** The kind of a textured parallelogram. */
    public static final int QUAD = 0;

    /** The kind of a triangle with a colour at each corner. */
    public static final int TRIANGLE = 1 << 12;

    /** The kind of a smooth-edged rounded rectangle, which includes the circle. */
    public static final int SHAPE = 2 << 12;

    /** The kind of a parallelogram of one colour, with no texture. */
    public static final int FILL = 3 << 12;

    /** The bits of the last word that hold the kind. */
    public static final int KIND_MASK = 15 << 12;

    /** Where the mask of views that hide the record starts, in the last word. */
    public static final int HIDDEN_SHIFT = 16;

    private Records() {}
}
