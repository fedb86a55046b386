package rgame.core.render;

import org.jspecify.annotations.Nullable;
import rgame.spi.graphics.DeviceBuffer;
import rgame.spi.graphics.DeviceTexture;

/** A run of records that one draw call can show in each view: either part of a stream, or part of a recording. */
final class Batch {
    long key;
    /** Null while none of its records has a texture. */
    @Nullable
    DeviceTexture texture;
    /** Where it starts in its stream. It runs to where the next starts. */
    int start;

    /** How many of its records show nothing, and only keep later ones in their places. */
    int blanks;

    // The rest is for a recording's run, which takes up no records of the stream.
    @Nullable
    DeviceBuffer buffer;

    int first;
    int count;
    int tint;
    final Affine transform = new Affine();

    /** Whether its recording has any triangle or smooth shape. */
    boolean hasShapes;

    /** Above 0 if it is a block of sprites, which {@link #first} then finds among the frame's blocks. */
    int blockRecords;

    /** What it does instead of drawing records, if anything. */
    @Nullable
    Pass pass;

    /** Whether it is a run of its stream's own records. */
    boolean isStreamed() {
        return buffer == null && pass == null && blockRecords == 0;
    }

    void copyFrom(Batch other) {
        hasShapes = other.hasShapes;
        pass = other.pass;
        blockRecords = other.blockRecords;
        key = other.key;
        texture = other.texture;
        start = other.start;
        buffer = other.buffer;
        first = other.first;
        count = other.count;
        tint = other.tint;
        transform.set(other.transform);
    }
}
