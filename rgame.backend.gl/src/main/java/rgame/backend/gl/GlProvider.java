package rgame.backend.gl;

import java.util.function.Supplier;
import rgame.spi.ProviderException;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.GraphicsProvider;
import rgame.spi.graphics.Surface;
import rgame.spi.graphics.SurfaceKind;

/**
 * OpenGL 3.3 core. With the system property {@code rgame.gl.baseline=true} it uses nothing newer, whatever the driver
 * offers, which is how it runs on macOS.
 */
public final class GlProvider implements GraphicsProvider {
    /** For the service loader. */
    public GlProvider() {}

    @Override
    public String name() {
        return "gl";
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    public SurfaceKind surfaceKind() {
        return SurfaceKind.OPENGL;
    }

    @Override
    public GraphicsDevice open(Surface surface) {
        return open(() -> new WindowScreen((Surface.OpenGl) surface));
    }

    @Override
    public GraphicsDevice openOffscreen() {
        return open(EglScreen::new);
    }

    private static GraphicsDevice open(Supplier<Screen> opener) {
        Screen screen = null;
        try {
            screen = opener.get();
            return new GlDevice(screen, Boolean.getBoolean("rgame.gl.baseline"), Boolean.getBoolean(VALIDATE));
        } catch (LinkageError | IllegalStateException e) {
            if (screen != null) {
                screen.close();
            }
            throw ProviderException.cannotStart(
                    e,
                    "Install or update the graphics driver (on Debian and Ubuntu: libgl1, libegl1 and libgl1-mesa-dri),"
                            + " or try --backend vulkan.");
        }
    }
}
