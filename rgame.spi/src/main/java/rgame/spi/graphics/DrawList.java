package rgame.spi.graphics;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Filter;

/** One frame: its streams of {@link Records} and the commands that draw them. One list is reused for every frame. */
public final class DrawList {
    /** How many streams a frame has: one for each band, and a last one for {@link Blocks}. */
    public static final int STREAMS = 5;

    private final MemorySegment[] streams = new MemorySegment[STREAMS];
    private final int[] recordCounts = new int[STREAMS];
    private final List<DrawCommand> commands = new ArrayList<>();
    private int commandCount;
    private int width;
    private int height;
    private int clearColor;

    /** An empty list. */
    public DrawList() {
        Arrays.fill(streams, MemorySegment.NULL);
    }

    /** Empties the list for a frame of this many pixels, cleared to a premultiplied {@code 0xRRGGBBAA}. */
    public void reset(int width, int height, int clearColor) {
        this.width = width;
        this.height = height;
        this.clearColor = clearColor;
        commandCount = 0;
        Arrays.fill(recordCounts, 0);
    }

    /** Sets a stream to the first {@code count} records in native memory. */
    public void setStream(int stream, MemorySegment records, int count) {
        streams[stream] = records;
        recordCounts[stream] = count;
    }

    /** Appends a command that draws from stream 0 to the whole screen, untransformed, for the caller to adjust. */
    public DrawCommand add(DeviceProgram program, DeviceTexture texture, int first, int count) {
        return add(program, texture, null, first, count);
    }

    /** Likewise, from a buffer if one is given. */
    public DrawCommand add(
            DeviceProgram program, DeviceTexture texture, @Nullable DeviceBuffer buffer, int first, int count) {
        if (commandCount == commands.size()) {
            commands.add(new DrawCommand(program, texture));
        }
        DrawCommand command = commands.get(commandCount++);
        command.target = null;
        // Storing a reference costs the collector's barrier, and most frames repeat the one before.
        if (command.program != program) command.program = program;
        if (command.texture != texture) command.texture = texture;
        if (command.buffer != buffer) command.buffer = buffer;
        command.setFilterAndBlend(Filter.NEAREST, Blend.ALPHA);
        command.stream = 0;
        command.first = first;
        command.count = count;
        command.clipX = command.clipY = 0;
        command.clipWidth = width;
        command.clipHeight = height;
        command.m00 = command.m11 = 1;
        command.m01 = command.m10 = command.m20 = command.m21 = 0;
        command.tint = -1;
        command.viewBit = 1;
        command.blockRecords = 0;
        command.inputs = null;
        command.clear = false;
        return command;
    }

    /** The screen's width in pixels. An offscreen device sizes its screen to match. */
    public int width() {
        return width;
    }

    /** The screen's height in pixels. */
    public int height() {
        return height;
    }

    /** What the screen is cleared to: premultiplied {@code 0xRRGGBBAA}. */
    public int clearColor() {
        return clearColor;
    }

    /** A stream's memory, which may be longer than its records. */
    public MemorySegment stream(int stream) {
        return streams[stream];
    }

    /** How many records a stream holds. */
    public int recordCount(int stream) {
        return recordCounts[stream];
    }

    /** Where a stream starts, in records, if the streams are laid end to end. For {@link #STREAMS}, their total. */
    public int streamStart(int stream) {
        int start = 0;
        for (int i = 0; i < stream; i++) {
            start += recordCounts[i];
        }
        return start;
    }

    /** How many commands there are. */
    public int commandCount() {
        return commandCount;
    }

    /** A command, in drawing order. */
    public DrawCommand command(int index) {
        return commands.get(Objects.checkIndex(index, commandCount));
    }
}
