package rgame.spi.graphics;

import java.lang.foreign.MemorySegment;

/**
 * Draws prepared frames. Call it only from the thread that opened it; several may be open on one thread.
 *
 * <p>Pixels are premultiplied RGBA8, top row first, in native memory. Every texture is an array of layers. Memory that
 * is passed in may be reused as soon as the call returns, and no change affects a frame already submitted.
 */
public interface GraphicsDevice extends AutoCloseable {
    /** Names the driver and the hardware, for people. */
    String description();

    /** The most pixels along a side of a texture. */
    int maxTextureSize();

    /** The most layers in a texture. */
    int maxTextureLayers();

    /** Creates a texture. Pixels that were never uploaded are undefined. */
    DeviceTexture createTexture(int width, int height, int layers);

    /** Gives a texture more rows or more layers, keeping the pixels that it has. */
    void growTexture(DeviceTexture texture, int height, int layers);

    /** Copies tightly packed pixels into a rectangle of one layer. A target takes no uploads. */
    void upload(DeviceTexture texture, int layer, int x, int y, int width, int height, MemorySegment pixels);

    /** Creates a transparent texture of one layer, which commands can both draw into and sample. */
    DeviceTexture createTarget(int width, int height);

    /** Creates an empty buffer for records that stay on the device. */
    DeviceBuffer createBuffer();

    /** Replaces a buffer's contents with the first {@code count} {@link Records}. */
    void upload(DeviceBuffer buffer, MemorySegment records, int count);

    /**
     * Compiles a program.
     *
     * @throws ShaderException if it does not compile
     */
    DeviceProgram createProgram(ProgramSource source);

    /** Frees a resource, once the frames that use it are done. */
    void destroy(DeviceResource resource);

    /** Clears the screen and runs a frame's commands in order. A frame of size 0 is skipped. */
    void submit(DrawList frame);

    /** Copies the frame just submitted into {@code out}. Call it before {@link #present}. */
    void readPixels(MemorySegment out);

    /** Shows the frame just submitted. Offscreen, it only keeps the queue of frames short. */
    void present();

    /** Sets whether {@link #present} waits for the display. */
    void setVsync(boolean vsync);

    /** Frees everything that the device still holds. */
    @Override
    void close();
}
