package rgame.checks.graphics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import rgame.checks.Requirements;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.GraphicsProvider;
import rgame.spi.graphics.SurfaceKind;

/** A provider to hold to the contract, always with the driver's own checks on. */
record Backend(GraphicsProvider provider, boolean baseline) {
    /** Every provider found, and OpenGL once more with nothing newer than 3.3. */
    static List<Backend> all() {
        var all = new ArrayList<Backend>();
        for (GraphicsProvider provider : ServiceLoader.load(GraphicsProvider.class)) {
            all.add(new Backend(provider, false));
            if (provider.name().equals("gl")) {
                all.add(new Backend(provider, true));
            }
        }
        all.sort(Comparator.comparing(Backend::toString));
        return all;
    }

    static Backend named(String name) {
        return all().stream().filter(b -> b.toString().equals(name)).findFirst().orElseThrow();
    }

    Rig openOffscreen() {
        return open(provider::openOffscreen);
    }

    Rig open(Supplier<GraphicsDevice> opener) {
        return new Rig(validated(() -> Requirements.device(opener)), provider.surfaceKind() != SurfaceKind.NONE);
    }

    /** Runs something that opens this backend's device. */
    <T> T validated(Supplier<T> opener) {
        System.setProperty(GraphicsProvider.VALIDATE, "true");
        System.setProperty("rgame.gl.baseline", String.valueOf(baseline));
        try {
            return opener.get();
        } finally {
            System.clearProperty(GraphicsProvider.VALIDATE);
            System.clearProperty("rgame.gl.baseline");
        }
    }

    @Override
    public String toString() {
        return provider.name() + (baseline ? " baseline" : "");
    }
}
