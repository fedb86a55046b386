package rgame.launcher.debug;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.scene.Node2D;

/**
 * Finds the costliest nodes by looking, from another thread, at whose hook is running. Timing each hook would cost more
 * than most hooks do, and would cost something even while nobody watches. Nodes with one name count together.
 */
final class NodeSampler implements AutoCloseable {
    private static final long PERIOD_NANOS = 500_000;
    private static final int MOST_NAMES = 128;

    private final Supplier<@Nullable Node2D> running;
    private final String[] names = new String[MOST_NAMES];
    private final long[] nanos = new long[MOST_NAMES];
    private int count;
    private volatile boolean closed;

    NodeSampler(Supplier<@Nullable Node2D> running) {
        this.running = running;
    }

    void start() {
        Thread.ofPlatform().daemon().name("rgame-node-sampler").start(() -> {
            for (long last = System.nanoTime(); !closed; ) {
                LockSupport.parkNanos(PERIOD_NANOS);
                long now = System.nanoTime();
                // A sampler that overslept cannot know who ran meanwhile.
                sample(Math.min(now - last, 4 * PERIOD_NANOS));
                last = now;
            }
        });
    }

    /** Charges some time to the node that is running. */
    synchronized void sample(long elapsed) {
        Node2D node = running.get();
        if (node == null) {
            return;
        }
        String name = node.name();
        int index = 0;
        while (index < count && !names[index].equals(name)) {
            index++;
        }
        if (index == count && count < MOST_NAMES) {
            names[count] = name;
            nanos[count++] = 0;
        }
        if (index < count) {
            nanos[index] += elapsed;
        }
    }

    /** Fills the arrays with the costliest since the last call, dearest first, and returns how many there were. */
    synchronized int takeTop(String[] topNames, long[] topNanos) {
        int taken = 0;
        for (; taken < topNames.length && count > 0; taken++) {
            int best = 0;
            for (int i = 1; i < count; i++) {
                best = nanos[i] > nanos[best] ? i : best;
            }
            topNames[taken] = names[best];
            topNanos[taken] = nanos[best];
            names[best] = names[--count];
            nanos[best] = nanos[count];
        }
        count = 0;
        return taken;
    }

    @Override
    public void close() {
        closed = true;
    }
}
