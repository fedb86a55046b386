package rgame.backend.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.lang.foreign.MemorySegment;
import rgame.spi.graphics.CheckedResource;

/** Records that the vertex shader reads through a buffer texture. */
final class GlBuffer extends CheckedResource.Buffer {
    static final int TEXEL_BYTES = 2 * Integer.BYTES;

    private final int buffer = glGenBuffers();
    private final int texture = glGenTextures();

    int texture() {
        return texture;
    }

    void bind() {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    }

    /** Points the texture at the buffer's new storage. */
    void attach() {
        glBindTexture(GL_TEXTURE_BUFFER, texture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32UI, buffer);
    }

    @Override
    protected void write(MemorySegment records, long bytes) {
        bind();
        nglBufferData(GL_TEXTURE_BUFFER, bytes, records.address(), GL_STATIC_DRAW);
        attach();
    }

    @Override
    protected void free() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}
