package rgame.core.asset;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetType;

/**
 * Fills an asset cache from other threads. They read and decode; what needs the cache or the graphics device they hand
 * to the game's thread, which does it in {@link #serve}. Call every method from the game's thread.
 */
public final class Prefetcher implements AutoCloseable {
    private static final int THREADS = 4;

    /** One file on its way. It keeps the file in the cache until it is released. */
    public static final class Fetch {
        private final Holder holder = new Holder();
        private volatile boolean abandoned;
        private boolean done;
        private @Nullable Throwable failure;

        private Fetch() {}

        /** Whether the file is in the cache, or has failed. */
        public boolean isDone() {
            return done;
        }

        /** Why it could not be loaded, if it could not. */
        public @Nullable Throwable failure() {
            return failure;
        }

        /** Lets go of the file. One that has not been begun never is. */
        public void release() {
            abandoned = true;
            holder.releaseHeld();
        }
    }

    private final FileStore files;
    private final BlockingQueue<Runnable> steps = new LinkedBlockingQueue<>();
    private @Nullable ExecutorService threads;
    private int underWay;
    private volatile boolean closing;

    /** A prefetcher with no threads yet. */
    public Prefetcher(AssetCache cache) {
        files = cache.files();
    }

    /** Starts to load a file. */
    public Fetch fetch(AssetType<?> type, String path) {
        if (threads == null) {
            threads = Executors.newFixedThreadPool(THREADS, work -> new LoaderThread(work, steps::add));
        }
        var fetch = new Fetch();
        underWay++;
        threads.execute(() -> {
            Throwable failure = load(type, path, fetch);
            steps.add(() -> finish(fetch, failure));
        });
        return fetch;
    }

    /** Does the game thread's share of the work for about this long, or until nothing is under way. */
    public void serve(long nanos) {
        long end = System.nanoTime() + nanos;
        for (long left = nanos; underWay > 0 && left > 0; left = end - System.nanoTime()) {
            step(left);
        }
    }

    /** Works and waits until a file is done. */
    public void await(Fetch fetch) {
        while (!fetch.done) {
            step(Long.MAX_VALUE);
        }
    }

    /** Finishes the files that have been begun, so that none is left half made, and ends the threads. */
    @Override
    public void close() {
        closing = true;
        while (underWay > 0) {
            step(Long.MAX_VALUE);
        }
        if (threads != null) {
            threads.shutdown();
        }
    }

    private @Nullable Throwable load(AssetType<?> type, String path, Fetch fetch) {
        try {
            if (!fetch.abandoned && !closing) {
                files.load(type, files.root().resolve(path), fetch.holder, null);
            }
            return null;
        } catch (RuntimeException | Error e) {
            return e;
        }
    }

    private void finish(Fetch fetch, @Nullable Throwable failure) {
        underWay--;
        fetch.done = true;
        fetch.failure = failure;
        if (fetch.abandoned || closing) {
            fetch.release();
        }
    }

    private void step(long waitNanos) {
        try {
            Runnable step = steps.poll(waitNanos, TimeUnit.NANOSECONDS);
            if (step != null) {
                step.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while files were loading", e);
        }
    }
}
