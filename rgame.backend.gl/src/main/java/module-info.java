import org.jspecify.annotations.NullMarked;

/** The OpenGL 3.3 graphics provider, for windows and, through EGL, for no display. */
@NullMarked
module rgame.backend.gl {
    requires rgame.spi;
    requires org.lwjgl.egl;
    requires org.lwjgl.natives;
    requires org.lwjgl.opengl;
    requires org.lwjgl.opengl.natives;

    provides rgame.spi.graphics.GraphicsProvider with
            rgame.backend.gl.GlProvider;
}
