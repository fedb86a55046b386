package rgame.backend.gl;

import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.opengl.GL33C.*;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** A context with no window, drawing into a renderbuffer. */
final class EglScreen implements Screen {
    private final long display = EglLibrary.acquire();
    private final long context;
    private int framebuffer;
    private int renderbuffer;
    private int width;
    private int height;

    EglScreen() {
        context = createContext(display);
        if (context == EGL_NO_CONTEXT) {
            int error = eglGetError();
            EglLibrary.release();
            throw new IllegalStateException("EGL has no OpenGL 3.3 core context (error 0x%X)".formatted(error));
        }
    }

    private static long createContext(long display) {
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        int[] version = {
            EGL_CONTEXT_MAJOR_VERSION,
            3,
            EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE
        };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.mallocPointer(1);
            var count = new int[1];
            boolean found = eglBindAPI(EGL_OPENGL_API) && eglChooseConfig(display, wanted, config, count);
            return found && count[0] > 0
                    ? eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version)
                    : EGL_NO_CONTEXT;
        }
    }

    @Override
    public void makeCurrent() {
        if (eglGetCurrentContext() != context && !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            throw new IllegalStateException(
                    "EGL cannot make the context current (error 0x%X); is a window's context".formatted(eglGetError())
                            + " current on this thread, or this one on another?");
        }
    }

    @Override
    public int framebuffer(int width, int height) {
        if (framebuffer == 0) {
            framebuffer = glGenFramebuffers();
            renderbuffer = glGenRenderbuffers();
        }
        if (width != this.width || height != this.height) {
            this.width = width;
            this.height = height;
            glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
        }
        return framebuffer;
    }

    @Override
    public boolean isBottomUp() {
        return false;
    }

    @Override
    public void show() {
        glFlush();
    }

    @Override
    public void setVsync(boolean vsync) {}

    /** NVIDIA's driver crashes at exit unless the context is released and the display terminated. */
    @Override
    public void close() {
        if (eglGetCurrentContext() == context) {
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        }
        eglDestroyContext(display, context);
        EglLibrary.release();
    }
}
