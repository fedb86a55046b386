package rgame.checks.input;

import rgame.spi.graphics.SurfaceKind;

class NullWindowTest extends WindowContract {
    @Override
    SurfaceKind kind() {
        return SurfaceKind.NONE;
    }
}
