package rgame.spi.graphics;

/**
 * The layout of a block: up to {@link DrawUniforms#MAX_RECORDS} sprites as columns of numbers, which the vertex shader
 * turns into records itself. A plain sprite takes 8 bytes instead of 40. A block is one draw call and takes up whole
 * records of a stream, so a backend need not tell it from other records.
 *
 * <table>
 *   <caption>The parts of a block</caption>
 *   <tr><td>Record 0<td>In words {@link #X} to {@link #IMAGE}: where each column starts, in pairs of words from the start
 *       of the block, or 0 if it has none
 *   <tr><td>From record 1<td>One record for each image, centred on the origin
 *   <tr><td>Then<td>The columns
 * </table>
 */
public final class Blocks {
    /** The column of float x. */
    public static final int X = 0;

    /** The column of float y. */
    public static final int Y = 1;

    /** The optional column of float angles. */
    public static final int ANGLE = 2;

    /** The optional column of float scales. */
    public static final int SCALE = 3;

    /** The optional column of colours, in place of the image record's. */
    public static final int TINT = 4;

    /** The optional column of 16-bit image indices. */
    public static final int IMAGE = 5;

    private Blocks() {}
}
