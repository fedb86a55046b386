package rgame.backend.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;

import java.lang.foreign.MemorySegment;
import java.util.function.Predicate;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Configuration;
import rgame.api.graphics.Pixels;
import rgame.spi.graphics.CheckedDevice;
import rgame.spi.graphics.CheckedResource;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.ProgramSource;

/** One OpenGL context as a graphics device. */
final class GlDevice extends CheckedDevice {
    private static final int FRAMES_IN_FLIGHT = 2;

    private final Screen screen;
    private final boolean validate;
    private final GLCapabilities capabilities;
    private final String description;
    private final int maxTextureSize;
    private final int maxTextureLayers;
    private final long maxRecordBytes;
    private final CommandPlayer player;
    private final FrameSlot[] slots = new FrameSlot[FRAMES_IN_FLIGHT];
    private int nextSlot;
    private int frameWidth;
    private int frameHeight;

    GlDevice(Screen screen, boolean baseline, boolean validate) {
        this.screen = screen;
        this.validate = validate;
        screen.makeCurrent();
        // Looking up the thousands of functions that are never called would take much of a start.
        Configuration.OPENGL_MAXVERSION.set("3.3");
        Configuration.OPENGL_EXTENSION_FILTER.set(
                (Predicate<String>) name -> name.startsWith("GL_") && !name.equals("GL_ARB_buffer_storage"));
        capabilities = GL.createCapabilities(true);
        if (!capabilities.OpenGL33) {
            throw new IllegalStateException("OpenGL 3.3 is needed, and the driver has " + glGetString(GL_VERSION));
        }
        boolean persistent = !baseline && capabilities.GL_ARB_buffer_storage;
        description = "OpenGL " + glGetString(GL_VERSION) + " on " + glGetString(GL_RENDERER)
                + (persistent ? ", persistent mapping" : "");
        maxTextureSize = Math.min(glGetInteger(GL_MAX_TEXTURE_SIZE), Pixels.MAX_SIDE);
        maxTextureLayers = glGetInteger(GL_MAX_ARRAY_TEXTURE_LAYERS);
        maxRecordBytes = (long) glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) * GlBuffer.TEXEL_BYTES;
        player = new CommandPlayer();
        for (int i = 0; i < slots.length; i++) {
            slots[i] = new FrameSlot(persistent);
        }
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public int maxTextureSize() {
        return maxTextureSize;
    }

    @Override
    public int maxTextureLayers() {
        return maxTextureLayers;
    }

    @Override
    public void setVsync(boolean vsync) {
        enter();
        screen.setVsync(vsync);
    }

    @Override
    protected long maxRecordBytes() {
        return maxRecordBytes;
    }

    @Override
    protected void enter() {
        screen.makeCurrent();
        GL.setCapabilities(capabilities);
    }

    @Override
    protected CheckedResource.Texture newTexture(int width, int height, int layers, boolean target) {
        return new GlTexture(width, height, layers, target);
    }

    @Override
    protected CheckedResource.Buffer newBuffer() {
        return new GlBuffer();
    }

    @Override
    protected CheckedResource.Program newProgram(ProgramSource source) {
        return new GlProgram(source);
    }

    @Override
    protected void draw(DrawList frame) {
        frameWidth = frame.width();
        frameHeight = frame.height();
        FrameSlot slot = slots[nextSlot];
        nextSlot = (nextSlot + 1) % slots.length;
        slot.fill(frame);
        player.play(frame, slot.texture(), screen);
        slot.seal();
        if (validate) {
            GlErrors.check("drawing a frame");
        }
    }

    @Override
    protected void read(MemorySegment out) {
        glBindFramebuffer(GL_FRAMEBUFFER, screen.framebuffer(frameWidth, frameHeight));
        nglReadPixels(0, 0, frameWidth, frameHeight, GL_RGBA, GL_UNSIGNED_BYTE, out.address());
        if (screen.isBottomUp()) {
            long stride = 4L * frameWidth;
            MemorySegment spare = MemorySegment.ofArray(new int[frameWidth]);
            for (long top = 0, bottom = (frameHeight - 1) * stride; top < bottom; top += stride, bottom -= stride) {
                MemorySegment.copy(out, top, spare, 0, stride);
                MemorySegment.copy(out, bottom, out, top, stride);
                MemorySegment.copy(spare, 0, out, bottom, stride);
            }
        }
        GlErrors.check("reading a frame");
    }

    @Override
    protected void show() {
        screen.show();
    }

    @Override
    protected void shutDown() {
        for (FrameSlot slot : slots) {
            slot.free();
        }
        player.free();
        GL.setCapabilities(null);
        screen.close();
    }
}
