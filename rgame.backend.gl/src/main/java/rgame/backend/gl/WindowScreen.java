package rgame.backend.gl;

import rgame.spi.graphics.Surface;

/** A window's own back buffer. The window provider owns the context. */
record WindowScreen(Surface.OpenGl surface) implements Screen {
    @Override
    public void makeCurrent() {
        surface.makeCurrent();
    }

    @Override
    public int framebuffer(int width, int height) {
        return 0;
    }

    @Override
    public boolean isBottomUp() {
        return true;
    }

    @Override
    public void show() {
        surface.swapBuffers();
    }

    @Override
    public void setVsync(boolean vsync) {
        surface.setSwapInterval(vsync ? 1 : 0);
    }

    @Override
    public void close() {}
}
