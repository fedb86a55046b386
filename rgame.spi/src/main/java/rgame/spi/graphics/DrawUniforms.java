package rgame.spi.graphics;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.MemorySegment;
import rgame.api.graphics.Filter;

/** What the shared vertex shader expects of a draw call: the words of {@code rg_draw}, and the index buffer. */
public final class DrawUniforms {
    /** The size of {@code rg_draw} in bytes. */
    public static final int BYTES = 48;

    /** The most records in one draw call, which is what 16-bit indices reach. A longer command takes several. */
    public static final int MAX_RECORDS = 16_384;

    /** The indices that one record takes: two triangles. */
    public static final int INDICES_PER_RECORD = 6;

    /** The size of the index buffer in bytes. */
    public static final int INDEX_BYTES = MAX_RECORDS * INDICES_PER_RECORD * Short.BYTES;

    private DrawUniforms() {}

    /**
     * Writes {@code rg_draw}.
     *
     * @param firstRecord where the draw call's records start in the bound buffer
     * @param width the target's width
     * @param height the target's height, negated if its top row lies at +1 in clip space
     */
    public static void write(MemorySegment out, DrawCommand command, int firstRecord, int width, int height) {
        out.setAtIndex(JAVA_FLOAT, 0, command.m00);
        out.setAtIndex(JAVA_FLOAT, 1, command.m01);
        out.setAtIndex(JAVA_FLOAT, 2, command.m10);
        out.setAtIndex(JAVA_FLOAT, 3, command.m11);
        out.setAtIndex(JAVA_FLOAT, 4, command.m20);
        out.setAtIndex(JAVA_FLOAT, 5, command.m21);
        out.setAtIndex(JAVA_FLOAT, 6, 2f / width);
        out.setAtIndex(JAVA_FLOAT, 7, 2f / height);
        out.setAtIndex(JAVA_INT, 8, command.tint);
        out.setAtIndex(
                JAVA_INT, 9, (command.viewBit << Records.HIDDEN_SHIFT) | (command.filter == Filter.NEAREST ? 1 : 0));
        out.setAtIndex(JAVA_INT, 10, firstRecord);
        out.setAtIndex(JAVA_INT, 11, command.texture.width() | (command.texture.height() << 16));
    }

    /** Writes the {@link #INDEX_BYTES} of 16-bit indices that every draw call uses. */
    public static void writeIndices(MemorySegment out) {
        var indices = new short[MAX_RECORDS * INDICES_PER_RECORD];
        for (int at = 0, corner = 0; at < indices.length; at += INDICES_PER_RECORD, corner += 4) {
            indices[at] = (short) corner;
            indices[at + 1] = indices[at + 4] = (short) (corner + 1);
            indices[at + 2] = indices[at + 3] = (short) (corner + 2);
            indices[at + 5] = (short) (corner + 3);
        }
        MemorySegment.copy(indices, 0, out, JAVA_SHORT, 0, indices.length);
    }
}
