package rgame.launcher.stats;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;

/** Measures a run's frames for {@code --stats}. Its figures cover the second half, when the JVM has warmed up. */
public final class RunMeter {
    private final AllocationCounter allocation = new AllocationCounter();
    private final SecondHalf bytes = new SecondHalf();
    private final SecondHalf allocatingFrames = new SecondHalf();
    private final SecondHalf tickNanos = new SecondHalf();
    private final SecondHalf drawNanos = new SecondHalf();
    private final long started = System.nanoTime();
    private final Runnable findThreads = allocation::includeEngineThreads;
    private long counted = allocation.bytes();
    private long frames;

    /** A tick took this long. */
    public void tick(long nanos) {
        tickNanos.add(nanos);
    }

    /** Building and submitting a frame took this long. */
    public void draw(long nanos) {
        drawNanos.add(nanos);
    }

    /** A frame is over: its events, its ticks and its drawing. */
    public void endFrame() {
        long allocated = allocation.bytes() - counted;
        counted += allocated;
        bytes.add(allocated);
        allocatingFrames.add(Long.signum(allocated));
        if (Long.bitCount(++frames) == 1) {
            uncounted(findThreads);
        }
    }

    /** Does something that is no part of the game, such as reading its replay. */
    public void uncounted(Runnable work) {
        long before = allocation.bytes();
        work.run();
        counted += allocation.bytes() - before;
    }

    /** Adds its figures to a report. */
    public void report(Map<String, Object> figures) {
        figures.put("allocated_bytes_per_frame", (long) bytes.mean());
        figures.put("allocated_bytes", bytes.sum());
        figures.put("frames_measured", bytes.steps());
        figures.put("frames_that_allocated", allocatingFrames.sum());
        figures.put("tick_ms", milliseconds(tickNanos.mean()));
        figures.put("draw_ms", milliseconds(drawNanos.mean()));
        figures.put("elapsed_ms", milliseconds((double) (System.nanoTime() - started)));
    }

    private static Number milliseconds(double nanos) {
        return new BigDecimal(String.format(Locale.ROOT, "%.4f", nanos / 1e6));
    }
}
