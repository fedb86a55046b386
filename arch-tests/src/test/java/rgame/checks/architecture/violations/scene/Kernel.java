package rgame.checks.architecture.violations.scene;

import java.time.Instant;
import java.util.Random;
import java.util.function.LongSupplier;
import org.lwjgl.Version;
import rgame.checks.architecture.violations.core.Painter;
import rgame.checks.architecture.violations.scene.feature.Feature;

/** Does everything that the engine layer must not. */
public final class Kernel {
    final LongSupplier clock = System::currentTimeMillis;

    Object[] reachesDown() {
        return new Object[] {new Painter(), Version.getVersion(), new Feature()};
    }

    double isUnrepeatable() {
        return Math.sin(Math.random())
                + new Random().nextInt()
                + System.nanoTime()
                + Instant.now().getEpochSecond();
    }
}
