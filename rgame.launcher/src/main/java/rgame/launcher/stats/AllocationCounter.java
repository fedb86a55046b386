package rgame.launcher.stats;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Counts the heap bytes that a game's threads allocate, without allocating. Use it on the game's own thread. */
public final class AllocationCounter {
    private static final String ENGINE_THREAD = "rgame-";

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long[] otherIds = {};
    private long[] otherBytes = {};

    /** Counts the calling thread alone. */
    public AllocationCounter() {}

    /** Also counts the threads that the engine has started so far. This call allocates. */
    public void includeEngineThreads() {
        Thread[] all = new Thread[Thread.activeCount() + 16];
        for (Thread thread : Arrays.copyOf(all, Thread.enumerate(all))) {
            long id = thread.threadId();
            if (thread.getName().startsWith(ENGINE_THREAD)
                    && thread != Thread.currentThread()
                    && Arrays.stream(otherIds).noneMatch(known -> known == id)) {
                otherIds = Arrays.copyOf(otherIds, otherIds.length + 1);
                otherBytes = Arrays.copyOf(otherBytes, otherIds.length);
                otherIds[otherIds.length - 1] = id;
            }
        }
    }

    /** The bytes allocated so far. It never falls. */
    public long bytes() {
        long total = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < otherIds.length; i++) {
            // A thread that has ended reads -1, and keeps its last count.
            otherBytes[i] = Math.max(otherBytes[i], threads.getThreadAllocatedBytes(otherIds[i]));
            total += otherBytes[i];
        }
        return total;
    }
}
