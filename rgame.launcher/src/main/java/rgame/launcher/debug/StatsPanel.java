package rgame.launcher.debug;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.launcher.stats.AllocationCounter;

/** The figures that F1 shows, at the bottom right, over a graph of frame times. It allocates nothing itself. */
final class StatsPanel implements AutoCloseable {
    private static final int FRAMES = 120;
    private static final double WIDTH = FRAMES * 2;
    private static final double GRAPH_HEIGHT = 40;
    private static final double GRAPH_MILLIS = 1000.0 / 30;
    private static final Color WAITING = Color.rgba(80, 255, 120, 70);
    private static final Color LATE = Color.rgb(255, 110, 80);
    private static final long SECOND = 1_000_000_000;
    private static final int COSTLIEST = 4;
    private static final int LINES = 8 + COSTLIEST;

    private final AllocationCounter allocation = new AllocationCounter();
    /** Of a concurrent collector's beans, only some count pauses. */
    private final GarbageCollectorMXBean[] collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(bean -> !bean.getName().endsWith("Cycles"))
            .toArray(GarbageCollectorMXBean[]::new);

    private final float[] frameMillis = new float[FRAMES];
    private final float[] workMillis = new float[FRAMES];
    private final Panel panel;
    private final NodeSampler sampler;
    private int frame;

    private long pausedMillis;

    private long nanosThisSecond;
    private boolean hasWholeSecond;
    private long bytesAtSecond;
    private int framesThisSecond;
    private long worstPauseThisSecond;

    private long fps;
    private long bytesLastSecond;
    private long worstPause;
    private final String[] costlyNames = new String[COSTLIEST];
    private final long[] costlyNanos = new long[COSTLIEST];
    private int costlyCount;
    private int framesLastSecond;

    StatsPanel(Panel panel, NodeSampler sampler) {
        this.panel = panel;
        this.sampler = sampler;
        sampler.start();
        allocation.includeEngineThreads();

        pausedMillis = totalPauses();
        startSecond();
    }

    void draw(Renderer renderer, Font font, double right, double bottom, FrameFigures figures) {
        measure(figures);
        double height = LINES * font.height() + GRAPH_HEIGHT + Panel.PADDING;
        panel.begin(
                renderer, font, right - WIDTH - 2 * Panel.PADDING, bottom - height - 2 * Panel.PADDING, WIDTH, height);
        panel.label().append("FPS");
        panel.value().append(fps);
        panel.endLine();
        panel.label().append("Tick, draw");
        Panel.decimal(Panel.decimal(panel.value(), figures.tickNanos / 1e6).append(", "), figures.drawNanos / 1e6)
                .append(" ms");
        panel.endLine();
        panel.label().append("Nodes");
        panel.value().append(figures.nodes);
        panel.endLine();
        panel.label().append("Quads, draw calls");
        panel.value().append(figures.quads).append(", ").append(figures.drawCalls);
        panel.endLine();
        panel.label().append("Allocated");
        bytes(panel.value(), allocation.bytes());
        panel.endLine();
        panel.label().append("In the last second");
        bytes(panel.value(), bytesLastSecond);
        panel.endLine();
        panel.label().append("Worst GC pause");
        panel.value().append(worstPause).append(" ms");
        panel.endLine();
        panel.label().append("Costliest nodes, a frame");
        panel.endLine();
        for (int i = 0; i < costlyCount; i++) {
            panel.label().append("    ").append(costlyNames[i], 0, Math.min(20, costlyNames[i].length()));
            Panel.decimal(panel.value(), costlyNanos[i] / 1e6 / framesLastSecond)
                    .append(" ms");
            panel.endLine();
        }
        graph(renderer, right - WIDTH - Panel.PADDING, bottom - Panel.PADDING);
    }

    /** Each frame is a pale bar, whose bright part is the time that the engine and the game worked. */
    private void graph(Renderer renderer, double left, double bottom) {
        for (int i = 0; i < FRAMES; i++) {
            int index = (frame + i) % FRAMES;
            double whole = Math.min(1, frameMillis[index] / GRAPH_MILLIS) * GRAPH_HEIGHT;
            double work = Math.min(1, workMillis[index] / GRAPH_MILLIS) * GRAPH_HEIGHT;
            renderer.rect(left + i * 2, bottom - whole, 2, whole, WAITING);
            renderer.rect(left + i * 2, bottom - work, 2, work, work > GRAPH_HEIGHT / 2 ? LATE : Panel.TEXT);
        }
        renderer.rect(left, bottom - GRAPH_HEIGHT / 2, WIDTH, 1, WAITING);
    }

    private void measure(FrameFigures figures) {
        frameMillis[frame] = figures.frameNanos / 1e6f;
        workMillis[frame] = (figures.tickNanos + figures.drawNanos) / 1e6f;
        frame = (frame + 1) % FRAMES;

        long paused = totalPauses();
        worstPauseThisSecond = Math.max(worstPauseThisSecond, paused - pausedMillis);
        pausedMillis = paused;
        framesThisSecond += Long.signum(figures.frameNanos);
        nanosThisSecond += figures.frameNanos;
        boolean secondIsOver = nanosThisSecond >= SECOND;
        // Until there is a whole second to show, the part of it so far stands in.
        if (secondIsOver || !hasWholeSecond) {
            fps = Math.round((double) framesThisSecond * SECOND / Math.max(1, nanosThisSecond));
            bytesLastSecond = allocation.bytes() - bytesAtSecond;
            worstPause = worstPauseThisSecond;
        }
        if (secondIsOver) {
            hasWholeSecond = true;
            costlyCount = sampler.takeTop(costlyNames, costlyNanos);
            framesLastSecond = framesThisSecond;
            startSecond();
        }
    }

    @Override
    public void close() {
        sampler.close();
    }

    private void startSecond() {
        nanosThisSecond = 0;
        bytesAtSecond = allocation.bytes();
        framesThisSecond = 0;
        worstPauseThisSecond = 0;
    }

    private long totalPauses() {
        long millis = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            millis += collector.getCollectionTime();
        }
        return millis;
    }

    private static void bytes(StringBuilder text, long bytes) {
        if (bytes < 10_000) {
            text.append(bytes).append(" B");
        } else if (bytes < 1_000_000) {
            text.append(bytes / 1000).append(" kB");
        } else {
            Panel.decimal(text, bytes / 1e6).append(" MB");
        }
    }
}
