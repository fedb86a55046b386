package rgame.bench.harness;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.bench.peer.GdxHost;
import rgame.launcher.GameDriver;

/**
 * The base of a benchmark that times one tick and frame. A JVM runs one side, which is built by the first call, and so
 * within the warm-up.
 */
@State(Scope.Thread)
public abstract class FrameWorkload extends Workload {
    private final int width;
    private final int height;
    private @Nullable GameDriver ours;
    private @Nullable Runnable peer;
    private boolean onDevice;

    /** Takes the size of the peer's screen. */
    protected FrameWorkload(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Ticks the game that {@code start} makes on a backend, and draws it between two ticks, as a window does. */
    protected final void ourFrame(String backend, Function<String, GameDriver> start) {
        if (ours == null) {
            ours = start.apply(backend);
            onDevice = !backend.equals("null");
            System.gc();
        }
        ours.tick().draw(0.5);
    }

    /** Runs the frame that {@code start} makes, on OpenGL or with the device taken out. */
    protected final void peerFrame(boolean device, Function<GdxHost, Runnable> start) {
        if (peer == null) {
            peer = start.apply(device ? GdxHost.onOpenGl(width, height) : GdxHost.withoutDevice(width, height));
            System.gc();
        }
        peer.run();
    }

    /** Counts what our side allocates, and closes it. */
    @TearDown
    public final void stop() {
        GameDriver driver = ours;
        if (driver == null) return;
        // 600 frames in a software rasteriser would take longer than the rest of the run.
        if (!onDevice) Allocation.count(() -> driver.tick().draw(0.5));
        driver.close();
    }
}
