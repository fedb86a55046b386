package rgame.core.render;

import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import rgame.api.engine.SpriteArrays;
import rgame.api.graphics.Color;
import rgame.core.atlas.AtlasImage;
import rgame.spi.graphics.Blocks;
import rgame.spi.graphics.Records;

/** Writes a stretch of sprites as one of the {@link Blocks}: little more than a copy of their columns. */
final class BlockWriter {
    /** Small enough for both arrays to stay in the first-level cache. */
    private static final int CHUNK = 1024;

    private final float[] latest = new float[CHUNK];
    private final float[] earlier = new float[CHUNK];
    private final Pen pen;

    // In bytes: where the block starts, and where its next column does.
    private long start;
    private long end;

    BlockWriter(Pen pen) {
        this.pen = pen;
    }

    /** All the images must share a texture and a filter. */
    void write(SpriteArrays sprites, int from, int count, float lag) {
        RecordBuffer out = pen.blocks;
        int first = out.count;
        out.put(0, 0, 0, 0, 0, 0, 0, 0, 0);
        AtlasImage image = null;
        for (int i = 0; i < sprites.images.size(); i++) {
            image = Canvas.own(sprites.images.get(i));
            putLook(image.width(), image.height(), image.texels(), image.layer());
        }
        if (image == null) {
            putLook(1, 1, sprites.round ? ShapePen.FILLED_ELLIPSE : 0, sprites.round ? Records.SHAPE : Records.FILL);
        }
        start = (long) first * Records.BYTES;
        end = (long) out.count * Records.BYTES;
        interpolate(Blocks.X, sprites.x, sprites.previousX, from, count, lag);
        interpolate(Blocks.Y, sprites.y, sprites.previousY, from, count, lag);
        if (sprites.angle.length != 0)
            interpolate(Blocks.ANGLE, sprites.angle, sprites.previousAngle, from, count, lag);
        if (sprites.scale.length != 0) {
            long at = addColumn(Blocks.SCALE, count * Float.BYTES);
            MemorySegment.copy(sprites.scale, from, out.memory(), JAVA_FLOAT_UNALIGNED, at, count);
        }
        if (sprites.tint.length != 0) {
            long at = addColumn(Blocks.TINT, count * Integer.BYTES);
            MemorySegment.copy(sprites.tint, from, out.memory(), JAVA_INT_UNALIGNED, at, count);
        }
        if (sprites.image.length != 0) {
            long at = addColumn(Blocks.IMAGE, count * Character.BYTES);
            MemorySegment.copy(sprites.image, from, out.memory(), JAVA_CHAR_UNALIGNED, at, count);
        }

        pen.scope.requireNotTarget(image == null ? null : image.region().texture());
        Batch batch = pen.stream.addRetained();
        batch.key = pen.state.key | (image == null ? 0 : image.filter().ordinal());
        batch.texture = image == null ? null : image.region().texture();
        batch.buffer = null;
        batch.hasShapes = image == null && sprites.round;
        batch.first = first;
        batch.count = count;
        batch.blockRecords = out.count - first;
        batch.tint = pen.faded(Color.WHITE.packed());
        batch.transform.set(pen.state);
    }

    private void putLook(float width, float height, long detail, int meta) {
        pen.blocks.put(-width / 2, -height / 2, width, 0, 0, height, detail, Color.WHITE.packed(), meta);
    }

    /** Makes room for a column, notes it in the header, and returns where it starts. */
    private long addColumn(int column, int bytes) {
        RecordBuffer out = pen.blocks;
        long at = end;
        end += (bytes + Long.BYTES - 1) & -Long.BYTES;
        int more = (int) Math.ceilDiv(end, Records.BYTES) - out.count;
        out.reserve(more);
        out.count += more;
        out.memory().set(JAVA_INT_UNALIGNED, start + (long) column * Integer.BYTES, (int) ((at - start) / Long.BYTES));
        return at;
    }

    private void interpolate(int column, float[] now, float[] before, int from, int count, float lag) {
        long at = addColumn(column, count * Float.BYTES);
        MemorySegment out = pen.blocks.memory();
        if (lag == 0) {
            MemorySegment.copy(now, from, out, JAVA_FLOAT_UNALIGNED, at, count);
            return;
        }
        for (int done = 0; done < count; done += CHUNK) {
            int length = Math.min(CHUNK, count - done);
            // The JIT vectorises a loop only if it indexes every array alike, hence the copies.
            System.arraycopy(now, from + done, latest, 0, length);
            System.arraycopy(before, from + done, earlier, 0, length);
            lerp(latest, earlier, length, lag);
            MemorySegment.copy(latest, 0, out, JAVA_FLOAT_UNALIGNED, at + (long) done * Float.BYTES, length);
        }
    }

    private static void lerp(float[] values, float[] toward, int length, float amount) {
        for (int i = 0; i < length; i++) {
            values[i] += (toward[i] - values[i]) * amount;
        }
    }
}
