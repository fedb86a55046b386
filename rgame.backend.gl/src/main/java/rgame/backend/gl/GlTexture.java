package rgame.backend.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.lang.foreign.MemorySegment;
import rgame.spi.graphics.CheckedResource;

/** An array texture, with a framebuffer if it is a target. Its first row is the picture's top one. */
final class GlTexture extends CheckedResource.Texture {
    private int name;
    private int framebuffer;

    GlTexture(int width, int height, int layers, boolean target) {
        super(width, height, layers);
        name = allocate(height, layers);
        if (target) {
            framebuffer = glGenFramebuffers();
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, 0, 0);
            glDisable(GL_SCISSOR_TEST);
            glClearColor(0, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
        }
    }

    int name() {
        return name;
    }

    int framebuffer() {
        return framebuffer;
    }

    /** Makes a texture, and leaves it bound. */
    private int allocate(int height, int layers) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        nglTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width(), height, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        try {
            GlErrors.check("creating a texture");
        } catch (IllegalStateException e) {
            glDeleteTextures(texture);
            throw e;
        }
        return texture;
    }

    @Override
    protected void grow(int height, int layers) {
        int larger = allocate(height, layers);
        int source = glGenFramebuffers();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
        for (int layer = 0; layer < layers(); layer++) {
            glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, 0, layer);
            glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, 0, 0, width(), height());
        }
        glDeleteFramebuffers(source);
        glDeleteTextures(name);
        name = larger;
    }

    @Override
    protected void write(int layer, int x, int y, int width, int height, MemorySegment pixels) {
        glBindTexture(GL_TEXTURE_2D_ARRAY, name);
        nglTexSubImage3D(
                GL_TEXTURE_2D_ARRAY, 0, x, y, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels.address());
    }

    @Override
    protected void free() {
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(name);
    }
}
