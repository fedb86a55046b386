package rgame.core.asset;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** A thread that runs loaders in the background, and knows how to reach its game's thread. */
final class LoaderThread extends Thread {
    private final Executor gameThread;

    LoaderThread(Runnable work, Executor gameThread) {
        super(work, "rgame-loader");
        this.gameThread = gameThread;
        setDaemon(true);
    }

    /** Runs a step at once, or from a loader thread, hands it to the game's thread and waits. */
    static <T> T onGameThread(Supplier<T> step) {
        if (!(currentThread() instanceof LoaderThread loader)) {
            return step.get();
        }
        try {
            return CompletableFuture.supplyAsync(step, loader.gameThread).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
