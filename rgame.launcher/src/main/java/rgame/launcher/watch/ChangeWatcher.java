package rgame.launcher.watch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Notices changes on disk, from a thread of its own. It polls only what the game has read: the JDK's watch service takes
 * whole folders, which may be a home directory, and on macOS it polls too, seconds apart.
 */
public final class ChangeWatcher implements AutoCloseable {
    private static final long PERIOD_NANOS = 40_000_000;

    private static final class Watch {
        final Supplier<Object> stamp;
        final Runnable onChange;
        Object reported;
        Object seen;

        Watch(Supplier<Object> stamp, Runnable onChange) {
            this.stamp = stamp;
            this.onChange = onChange;
            reported = seen = look();
        }

        /** A change counts once it has stood for a whole period, so that a file is not read half written. */
        void poll() {
            Object now = look();
            if (now.equals(seen) && !now.equals(reported)) {
                reported = now;
                onChange.run();
            }
            seen = now;
        }

        private Object look() {
            try {
                return stamp.get();
            } catch (RuntimeException e) {
                return "unreadable"; // Whoever hears of the change reads it too, and says why.
            }
        }
    }

    private final Map<Object, Watch> watches = new ConcurrentHashMap<>();
    private final Thread thread =
            Thread.ofPlatform().name("rgame-watch").daemon().unstarted(this::run);
    private volatile boolean closed;

    /** Starts the thread. */
    public ChangeWatcher() {
        thread.start();
    }

    /** A value that differs whenever a file has been saved, replaced, made or deleted. */
    public static Object stampOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Arrays.asList(file, now.lastModifiedTime(), now.size(), now.fileKey());
        } catch (IOException e) {
            return file;
        }
    }

    /** Calls {@code onChange}, on the watching thread, whenever the stamp changes. A key that is known is ignored. */
    public void watch(Object key, Supplier<Object> stamp, Runnable onChange) {
        watches.computeIfAbsent(key, _ -> new Watch(stamp, onChange));
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }

    private void run() {
        while (!closed) {
            long started = System.nanoTime();
            watches.values().forEach(Watch::poll);
            // With thousands of files, or a slow disk, looking takes at most a fifth of the time.
            LockSupport.parkNanos(Math.clamp(4 * (System.nanoTime() - started), PERIOD_NANOS, 10 * PERIOD_NANOS));
        }
    }
}
