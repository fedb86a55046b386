package rgame.spi.graphics;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Filter;

/** One draw call: a run of {@link Records} and the state to draw it with. Commands are reused from frame to frame. */
public final class DrawCommand {
    /** What to draw into, or null for the screen. */
    public @Nullable DeviceTexture target;

    /** The shaders. */
    public DeviceProgram program;

    /** The texture that quads sample. */
    public DeviceTexture texture;

    /** How it is sampled. With {@link Filter#NEAREST}, the corners of upright quads also snap to pixels. */
    public Filter filter = Filter.NEAREST;

    /** How the premultiplied result blends. */
    public Blend blend = Blend.ALPHA;

    /** Where the records are: in this buffer or, if it is null, in the frame's {@link #stream}. */
    public @Nullable DeviceBuffer buffer;

    /** The index of a stream of the {@link DrawList}. */
    public int stream;

    /** The index of the first record. */
    public int first;

    /** The number of records: at least 1, unless the command only clears. */
    public int count;

    /** If {@link #first} starts one of the {@link Blocks}, its length in records; {@link #count} is then its sprites. */
    public int blockRecords;

    /** The scissor, in target pixels from the top left. It is inside the target and never empty. */
    public int clipX, clipY, clipWidth, clipHeight;

    /** A record's point (x, y) is the pixel (m00 x + m10 y + m20, m01 x + m11 y + m21), from the top left. */
    public float m00, m01, m10, m11, m20, m21;

    /** Multiplies every record's colour: {@code 0xRRGGBBAA}, straight alpha. */
    public int tint;

    /** The bit of the view being drawn. A record whose mask of hiding views has it is not drawn. */
    public int viewBit;

    /** What a material's program reads besides {@link #texture}, or null for a program that reads nothing more. */
    public @Nullable ProgramInputs inputs;

    /** Whether the scissor is first set to {@link #clearColor}. */
    public boolean clear;

    /** What {@link #clear} clears to: premultiplied {@code 0xRRGGBBAA}. */
    public int clearColor;

    DrawCommand(DeviceProgram program, DeviceTexture texture) {
        this.program = program;
        this.texture = texture;
    }

    /** Sets {@link #filter} and {@link #blend}, at no cost to the collector if they stay as they are. */
    public void setFilterAndBlend(Filter filter, Blend blend) {
        if (this.filter != filter) this.filter = filter;
        if (this.blend != blend) this.blend = blend;
    }
}
