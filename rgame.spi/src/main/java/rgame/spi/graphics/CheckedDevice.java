package rgame.spi.graphics;

import java.lang.foreign.MemorySegment;
import java.util.LinkedHashSet;
import java.util.Set;
import rgame.spi.graphics.CheckedResource.Buffer;
import rgame.spi.graphics.CheckedResource.Program;
import rgame.spi.graphics.CheckedResource.Texture;

/**
 * A base for devices. It turns each misuse that would crash a driver into an exception, the same on every backend, and
 * frees what is left when it closes.
 */
public abstract class CheckedDevice implements GraphicsDevice {
    private final Set<CheckedResource> live = new LinkedHashSet<>();
    private long readableBytes = -1;
    private boolean closed;

    /** A device with no resources. */
    protected CheckedDevice() {}

    /** Runs before each piece of work, for a driver that has a current context. */
    protected void enter() {}

    /** The most bytes of records that a vertex shader can reach in one buffer, and so in one frame. */
    protected long maxRecordBytes() {
        return 1L << 30;
    }

    /** Makes a texture whose pixels are undefined, or a transparent target. */
    protected abstract Texture newTexture(int width, int height, int layers, boolean target);

    /** Makes an empty buffer. */
    protected abstract Buffer newBuffer();

    /** Compiles a program, or throws {@link ShaderException}. */
    protected abstract Program newProgram(ProgramSource source);

    /** Draws a frame that is not empty and whose commands are all valid. */
    protected abstract void draw(DrawList frame);

    /** Copies out the frame just drawn. */
    protected abstract void read(MemorySegment out);

    /** Shows the frame just drawn. */
    protected abstract void show();

    /** Closes the driver, after every resource is freed. */
    protected abstract void shutDown();

    @Override
    public final DeviceTexture createTexture(int width, int height, int layers) {
        begin();
        checkSize(width, height);
        checkLayers(layers, 1);
        return adopt(newTexture(width, height, layers, false));
    }

    @Override
    public final DeviceTexture createTarget(int width, int height) {
        begin();
        checkSize(width, height);
        Texture texture = adopt(newTexture(width, height, 1, true));
        texture.target = true;
        return texture;
    }

    @Override
    public final void growTexture(DeviceTexture texture, int height, int layers) {
        begin();
        Texture own = uploadable(texture);
        checkLayers(layers, own.layers);
        checkSize(own.width(), height);
        if (height < own.height) {
            throw new IllegalArgumentException("A texture of " + own.height + " rows cannot shrink to " + height);
        }
        if (height > own.height || layers > own.layers) {
            own.grow(height, layers);
            own.height = height;
            own.layers = layers;
        }
    }

    @Override
    public final void upload(
            DeviceTexture texture, int layer, int x, int y, int width, int height, MemorySegment pixels) {
        begin();
        Texture own = uploadable(texture);
        if (layer < 0 || layer >= own.layers || !fits(x, width, own.width()) || !fits(y, height, own.height())) {
            throw new IllegalArgumentException(width + "x" + height + " at (" + x + ", " + y + ") of layer " + layer
                    + " is outside a texture of " + own.width() + "x" + own.height() + "x" + own.layers);
        }
        checkMemory(pixels, 4L * width * height);
        own.write(layer, x, y, width, height, pixels);
    }

    @Override
    public final DeviceBuffer createBuffer() {
        begin();
        return adopt(newBuffer());
    }

    @Override
    public final void upload(DeviceBuffer buffer, MemorySegment records, int count) {
        begin();
        var own = (Buffer) own(buffer);
        long bytes = (long) count * Records.BYTES;
        checkRecords(count);
        checkMemory(records, bytes);
        if (count > 0) {
            own.write(records, bytes);
        }
        own.count = count;
    }

    @Override
    public final DeviceProgram createProgram(ProgramSource source) {
        begin();
        return adopt(newProgram(source));
    }

    @Override
    public final void destroy(DeviceResource resource) {
        begin();
        CheckedResource own = own(resource);
        own.owner = null;
        live.remove(own);
        own.free();
    }

    @Override
    public final void submit(DrawList frame) {
        begin();
        readableBytes = -1;
        if (frame.width() == 0 || frame.height() == 0) {
            return;
        }
        checkSize(frame.width(), frame.height());
        checkRecords(frame.streamStart(DrawList.STREAMS));
        for (int stream = 0; stream < DrawList.STREAMS; stream++) {
            checkMemory(frame.stream(stream), (long) frame.recordCount(stream) * Records.BYTES);
        }
        for (int i = 0; i < frame.commandCount(); i++) {
            check(frame, frame.command(i));
        }
        draw(frame);
        readableBytes = 4L * frame.width() * frame.height();
    }

    @Override
    public final void readPixels(MemorySegment out) {
        begin();
        if (readableBytes < 0) {
            throw new IllegalStateException("There is no frame to read: read after submit and before present");
        }
        checkMemory(out, readableBytes);
        read(out);
    }

    @Override
    public final void present() {
        begin();
        if (readableBytes >= 0) {
            readableBytes = -1;
            show();
        }
    }

    @Override
    public final void close() {
        if (closed) {
            return;
        }
        begin();
        closed = true;
        for (CheckedResource resource : live) {
            resource.owner = null;
            resource.free();
        }
        live.clear();
        shutDown();
    }

    private void begin() {
        if (closed) {
            throw new IllegalStateException("The graphics device is closed");
        }
        enter();
    }

    private void check(DrawList frame, DrawCommand command) {
        own(command.program);
        checkSampled(command.texture, command);
        if (command.inputs != null) {
            for (DeviceTexture texture : command.inputs.textures) {
                if (texture != null) {
                    checkSampled(texture, command);
                }
            }
        }
        int width = frame.width();
        int height = frame.height();
        if (command.target != null) {
            var target = (Texture) own(command.target);
            if (!target.target) {
                throw new IllegalArgumentException("A command draws into a texture that is not a target");
            }
            width = target.width();
            height = target.height();
        }
        if (!fits(command.clipX, command.clipWidth, width) || !fits(command.clipY, command.clipHeight, height)) {
            throw new IllegalArgumentException("A scissor of " + command.clipWidth + "x" + command.clipHeight + " at ("
                    + command.clipX + ", " + command.clipY + ") is empty or outside " + width + "x" + height);
        }
        int available =
                command.buffer == null ? frame.recordCount(command.stream) : ((Buffer) own(command.buffer)).count;
        if (command.blockRecords > 0 && command.count > DrawUniforms.MAX_RECORDS) {
            throw new IllegalArgumentException(
                    "A block of " + command.count + " sprites does not fit in one draw call");
        }
        int records = command.blockRecords > 0 ? command.blockRecords : command.count;
        if (!fits(command.first, records, available) && !(command.clear && command.count == 0)) {
            throw new IllegalArgumentException("A command draws " + records + " records from index " + command.first
                    + ", and there are " + available);
        }
    }

    private void checkSampled(DeviceTexture texture, DrawCommand command) {
        own(texture);
        if (texture == command.target) {
            throw new IllegalArgumentException("A command samples the target that it draws into");
        }
    }

    private <R extends CheckedResource> R adopt(R resource) {
        resource.owner = this;
        live.add(resource);
        return resource;
    }

    private CheckedResource own(DeviceResource resource) {
        if (resource instanceof CheckedResource checked && checked.owner == this) {
            return checked;
        }
        throw new IllegalArgumentException("A resource was destroyed, or belongs to another device: " + resource);
    }

    private Texture uploadable(DeviceTexture texture) {
        var own = (Texture) own(texture);
        if (own.target) {
            throw new IllegalArgumentException("A target takes no uploads and has one layer");
        }
        return own;
    }

    private void checkSize(int width, int height) {
        if (!fits(0, width, maxTextureSize()) || !fits(0, height, maxTextureSize())) {
            throw new IllegalArgumentException(
                    "This device allows 1 to " + maxTextureSize() + " pixels a side, not " + width + "x" + height);
        }
    }

    private void checkLayers(int layers, int least) {
        if (layers < least || layers > maxTextureLayers()) {
            throw new IllegalArgumentException(
                    "This texture can have " + least + " to " + maxTextureLayers() + " layers, not " + layers);
        }
    }

    private void checkRecords(int count) {
        if ((long) count * Records.BYTES > maxRecordBytes()) {
            throw new IllegalArgumentException("This device draws at most " + maxRecordBytes() / Records.BYTES
                    + " quads in a frame or a recording, not " + count);
        }
    }

    private static void checkMemory(MemorySegment memory, long bytes) {
        if (bytes < 0
                || memory.byteSize() < bytes
                || !memory.isNative()
                || !memory.scope().isAlive()) {
            throw new IllegalArgumentException("Expected " + bytes + " bytes of live native memory, not " + memory);
        }
    }

    private static boolean fits(int start, int length, int limit) {
        return start >= 0 && length > 0 && length <= limit - start;
    }
}
