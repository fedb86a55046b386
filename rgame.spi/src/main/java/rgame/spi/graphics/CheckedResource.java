package rgame.spi.graphics;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A resource of a {@link CheckedDevice}. Its methods get only arguments that the device has checked. */
public abstract sealed class CheckedResource {
    /** Null once it is destroyed. */
    @Nullable
    CheckedDevice owner;

    private CheckedResource() {}

    /** Gives back what the driver holds for it, once the frames that use it are done. */
    protected abstract void free();

    /** An array texture or a render target. */
    public abstract static non-sealed class Texture extends CheckedResource implements DeviceTexture {
        private final int width;
        int height;
        int layers;
        boolean target;

        /** Records the size. */
        protected Texture(int width, int height, int layers) {
            this.width = width;
            this.height = height;
            this.layers = layers;
        }

        @Override
        public final int width() {
            return width;
        }

        @Override
        public final int height() {
            return height;
        }

        /** The number of layers. During {@link #grow}, it and the height are still the old ones. */
        public final int layers() {
            return layers;
        }

        /** Adds rows or layers, keeping the pixels. */
        protected abstract void grow(int height, int layers);

        /** Copies tightly packed pixels into a rectangle of one layer. */
        protected abstract void write(int layer, int x, int y, int width, int height, MemorySegment pixels);
    }

    /** Records that stay on the device. */
    public abstract static non-sealed class Buffer extends CheckedResource implements DeviceBuffer {
        int count;

        /** An empty buffer. */
        protected Buffer() {}

        /** Replaces the contents with at least one record. */
        protected abstract void write(MemorySegment records, long bytes);
    }

    /** A compiled pair of shaders. */
    public abstract static non-sealed class Program extends CheckedResource implements DeviceProgram {
        /** For a program that has compiled. */
        protected Program() {}
    }
}
