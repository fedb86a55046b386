package rgame.launcher;

import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.core.asset.AssetCache;

/** A batch of files that an {@link AssetLoader} is loading. Each starts as it is added. Use it on the game's thread. */
public final class Loading {
    private final Emitter0 finished = new Emitter0(this);
    private final BackgroundLoads loads;
    private final Assets group;
    private int total;
    private int arrived;
    private boolean failed;
    private boolean cancelled;

    Loading(BackgroundLoads loads, Assets group) {
        this.loads = loads;
        this.group = group;
    }

    /** Adds files of any type. Its loader runs on another thread; see {@code AssetContext.onGameThread}. */
    public Loading add(AssetType<?> type, String... paths) {
        if (cancelled) {
            throw new IllegalStateException("This loading was cancelled. Start another.");
        }
        for (String path : paths) {
            loads.request(this, type, path);
            total++;
        }
        return this;
    }

    /** Adds images. */
    public Loading images(String... paths) {
        return add(AssetType.IMAGE, paths);
    }

    /** Adds sounds that {@code Audio.sample} will ask for. */
    public Loading samples(String... paths) {
        return add(loads.audio().sampleType(), paths);
    }

    /** Adds music that {@code Audio.song} will ask for. */
    public Loading songs(String... paths) {
        return add(loads.audio().songType(), paths);
    }

    /** The share of its files that have arrived, from 0 to 1. */
    public double progress() {
        return total == 0 ? 1 : (double) arrived / total;
    }

    /** Whether all of its files have arrived, so that asking for one costs nothing. */
    public boolean isDone() {
        return arrived == total;
    }

    /** Whether a file was missing or damaged. That is reported as any error is, and the batch never finishes. */
    public boolean hasFailed() {
        return failed;
    }

    /** Emitted as its last file arrives, just before a tick. A batch with no files is done at once, and never emits. */
    public Signal0 finished() {
        return finished.signal();
    }

    /** Gives up the files that have not arrived. */
    public void cancel() {
        cancelled = true;
        loads.abandon(this);
    }

    boolean isCancelled() {
        return cancelled;
    }

    int groupReleases() {
        return group instanceof AssetCache cache ? cache.releases() : 0;
    }

    /** A file whose group was released while it was on its way went with the rest, as if the disk had been quicker. */
    void arrive(AssetType<?> type, String path, int releasesWhenAsked) {
        if (groupReleases() == releasesWhenAsked) {
            group.load(type, path);
        }
        if (++arrived == total) {
            finished.emit();
        }
    }

    void fail() {
        failed = true;
    }
}
