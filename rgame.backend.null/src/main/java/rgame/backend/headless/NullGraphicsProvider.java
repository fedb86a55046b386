package rgame.backend.headless;

import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.GraphicsProvider;
import rgame.spi.graphics.Surface;
import rgame.spi.graphics.SurfaceKind;

/** Graphics with no device: frames are built and checked, and never drawn. */
public final class NullGraphicsProvider implements GraphicsProvider {
    /** For the service loader. */
    public NullGraphicsProvider() {}

    @Override
    public String name() {
        return "null";
    }

    @Override
    public int priority() {
        return -1;
    }

    @Override
    public SurfaceKind surfaceKind() {
        return SurfaceKind.NONE;
    }

    @Override
    public GraphicsDevice open(Surface surface) {
        return new NullDevice();
    }

    @Override
    public GraphicsDevice openOffscreen() {
        return new NullDevice();
    }
}
