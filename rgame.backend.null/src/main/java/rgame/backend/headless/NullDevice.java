package rgame.backend.headless;

import java.lang.foreign.MemorySegment;
import rgame.api.graphics.Pixels;
import rgame.spi.graphics.CheckedDevice;
import rgame.spi.graphics.CheckedResource;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.ProgramSource;

/** Refuses what a real device would, and keeps nothing. Its frames read back as transparent. */
final class NullDevice extends CheckedDevice {
    /** The least that OpenGL 3.3 and Vulkan promise, so that what passes here fits everywhere. */
    private static final int MAX_LAYERS = 256;

    private long frameBytes;

    @Override
    public String description() {
        return "No device";
    }

    @Override
    public int maxTextureSize() {
        return Pixels.MAX_SIDE;
    }

    @Override
    public int maxTextureLayers() {
        return MAX_LAYERS;
    }

    @Override
    public void setVsync(boolean vsync) {}

    @Override
    protected CheckedResource.Texture newTexture(int width, int height, int layers, boolean target) {
        return new CheckedResource.Texture(width, height, layers) {
            @Override
            protected void grow(int height, int layers) {}

            @Override
            protected void write(int layer, int x, int y, int width, int height, MemorySegment pixels) {}

            @Override
            protected void free() {}
        };
    }

    @Override
    protected CheckedResource.Buffer newBuffer() {
        return new CheckedResource.Buffer() {
            @Override
            protected void write(MemorySegment records, long bytes) {}

            @Override
            protected void free() {}
        };
    }

    @Override
    protected CheckedResource.Program newProgram(ProgramSource source) {
        return new CheckedResource.Program() {
            @Override
            protected void free() {}
        };
    }

    @Override
    protected void draw(DrawList frame) {
        frameBytes = 4L * frame.width() * frame.height();
    }

    @Override
    protected void read(MemorySegment out) {
        out.asSlice(0, frameBytes).fill((byte) 0);
    }

    @Override
    protected void show() {}

    @Override
    protected void shutDown() {}
}
