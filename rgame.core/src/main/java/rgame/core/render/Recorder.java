package rgame.core.render;

import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Recording;
import rgame.spi.graphics.DeviceBuffer;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.Records;

/** Replays recordings, and keeps the ones in use on the device, which frees its own buffers when it closes. */
final class Recorder {
    /** Copying this few records into the frame is cheaper than a draw call of their own. */
    private static final int COPIED_UP_TO = 16;

    private static final int IDLE_FRAMES_KEPT = 256;
    private static final int SPARE_BUFFERS = 256;

    private final GraphicsDevice device;
    private final Pen pen;
    private final List<BakedRecording> resident = new ArrayList<>();
    private final List<DeviceBuffer> spare = new ArrayList<>();
    /** Buffers that this frame still draws from, though their recordings have been baked again. */
    private final List<DeviceBuffer> retired = new ArrayList<>();

    private final Affine placement = new Affine();
    private final Bounds box = new Bounds();
    private long frame;

    Recorder(GraphicsDevice device, Pen pen) {
        this.device = device;
        this.pen = pen;
    }

    BakedRecording own(Recording recording) {
        if (recording instanceof BakedRecording baked && baked.recorder == this) {
            return baked;
        }
        throw new IllegalArgumentException("This recording was made by another game's renderer");
    }

    void beginFrame() {
        frame++;
        while (!retired.isEmpty()) {
            giveBack(retired.removeLast());
        }
        for (int i = resident.size() - 1; frame % 64 == 0 && i >= 0; i--) {
            BakedRecording recording = resident.get(i);
            if (frame - recording.lastFrame > IDLE_FRAMES_KEPT && recording.buffer != null) {
                giveBack(recording.buffer);
                recording.buffer = null;
                recording.uploaded = false;
                resident.set(i, resident.getLast());
                resident.removeLast();
            }
        }
    }

    void replay(BakedRecording recording, double x, double y, int tint) {
        recording.requireLiveImages();
        placement.set(pen.state);
        placement.translate(x, y);
        Bounds own = recording.bounds;
        placement.box(own.left(), own.top(), own.right(), own.bottom(), box);
        if (recording.count == 0 || !pen.shows(box.left(), box.top(), box.right(), box.bottom())) {
            return;
        }
        if (pen.baking != null) {
            pen.baking.retainAll(recording);
        }
        for (int i = 0; i < recording.runs.size(); i++) {
            Batch run = recording.runs.get(i);
            pen.scope.requireNotTarget(run.texture);
            long key = BatchKey.withFilterOf(pen.state.key, run.key);
            if (recording.count <= COPIED_UP_TO || pen.baking != null) {
                pen.stream.use(key, run.texture);
                pen.stream.hasShapes |= recording.hasShapes;
                copy(recording, run, tint);
            } else {
                Batch batch = pen.stream.addRetained();
                batch.key = key;
                // Storing a reference costs the collector's barrier, and most frames repeat the one before.
                DeviceBuffer buffer = onDevice(recording);
                if (batch.texture != run.texture) batch.texture = run.texture;
                if (batch.buffer != buffer) batch.buffer = buffer;
                batch.hasShapes = recording.hasShapes;
                batch.first = run.first;
                batch.count = run.count;
                batch.tint = pen.faded(tint);
                batch.transform.set(placement);
            }
        }
    }

    private void copy(BakedRecording recording, Batch run, int tint) {
        int[] words = recording.words;
        Affine to = placement;
        for (int i = run.first; i < run.first + run.count; i++) {
            int at = i * RecordBuffer.WORDS;
            int second = words[at + 6];
            int third = words[at + 7];
            if ((words[at + 9] & Records.KIND_MASK) == Records.TRIANGLE) {
                second = multiply(second, tint);
                third = multiply(third, tint);
            }
            pen.put(
                    to.x(recording.floatAt(at), recording.floatAt(at + 1)),
                    to.y(recording.floatAt(at), recording.floatAt(at + 1)),
                    to.a * recording.floatAt(at + 2) + to.c * recording.floatAt(at + 3),
                    to.b * recording.floatAt(at + 2) + to.d * recording.floatAt(at + 3),
                    to.a * recording.floatAt(at + 4) + to.c * recording.floatAt(at + 5),
                    to.b * recording.floatAt(at + 4) + to.d * recording.floatAt(at + 5),
                    RecordBuffer.pair(second, third),
                    multiply(words[at + 8], tint),
                    words[at + 9] | pen.hiddenBits());
        }
    }

    private static int multiply(int color, int tint) {
        int product = 0;
        for (int shift = 0; tint != -1 && shift < 32; shift += 8) {
            product |= ((((color >>> shift) & 255) * ((tint >>> shift) & 255) + 127) / 255) << shift;
        }
        return tint == -1 ? color : product;
    }

    private DeviceBuffer onDevice(BakedRecording recording) {
        DeviceBuffer buffer = recording.buffer;
        if (buffer == null) {
            resident.add(recording);
        } else if (!recording.uploaded && recording.lastFrame == frame) {
            retired.add(buffer);
            buffer = null;
        }
        if (buffer == null) {
            buffer = spare.isEmpty() ? device.createBuffer() : spare.removeLast();
            recording.buffer = buffer;
        }
        if (!recording.uploaded) {
            // A recording is mostly replayed as soon as it is baked, when its records are still in the baking stream.
            RecordBuffer staging = pen.streams[Pen.BAKING].records;
            if (pen.inBakingStream != recording) {
                staging.load(recording.words, recording.count);
                pen.inBakingStream = recording;
            }
            device.upload(buffer, staging.memory(), recording.count);
            recording.uploaded = true;
        }
        recording.lastFrame = frame;
        return buffer;
    }

    private void giveBack(DeviceBuffer buffer) {
        if (spare.size() < SPARE_BUFFERS) {
            spare.add(buffer);
        } else {
            device.destroy(buffer);
        }
    }
}
