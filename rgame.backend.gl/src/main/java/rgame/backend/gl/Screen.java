package rgame.backend.gl;

/** A context, and the framebuffer that commands with no target draw into. */
interface Screen {
    void makeCurrent();

    /** The framebuffer, ready for a frame of this size. */
    int framebuffer(int width, int height);

    /** Whether its first row is the picture's bottom one, as a window's is. */
    boolean isBottomUp();

    void show();

    void setVsync(boolean vsync);

    void close();
}
