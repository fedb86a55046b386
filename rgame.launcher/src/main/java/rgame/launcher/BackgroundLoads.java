package rgame.launcher;

import java.util.ArrayDeque;
import java.util.function.BiConsumer;
import rgame.api.asset.AssetType;
import rgame.core.asset.AssetCache;
import rgame.core.asset.Prefetcher;
import rgame.core.audio.Mixer;

/** A game's files on their way, numbered in the order of asking. The game hears of one only through {@link #arrive}. */
final class BackgroundLoads implements AutoCloseable {
    /** How much of a tick the game's thread gives to uploads and to the cache. */
    private static final long SHARE_NANOS = 5_000_000;

    private record Request(Loading batch, AssetType<?> type, String path, Prefetcher.Fetch fetch, int groupReleases) {}

    private final ArrayDeque<Request> waiting = new ArrayDeque<>();
    private final Prefetcher prefetcher;
    private final Mixer audio;
    private final boolean windowed;
    private final BiConsumer<String, Throwable> onError;
    private int arrived;

    BackgroundLoads(AssetCache assets, Mixer audio, boolean windowed, BiConsumer<String, Throwable> onError) {
        prefetcher = new Prefetcher(assets);
        this.audio = audio;
        this.windowed = windowed;
        this.onError = onError;
    }

    Mixer audio() {
        return audio;
    }

    void request(Loading batch, AssetType<?> type, String path) {
        waiting.add(new Request(batch, type, path, prefetcher.fetch(type, path), batch.groupReleases()));
    }

    /** They keep their numbers, so that a recording's still fit. */
    void abandon(Loading batch) {
        waiting.stream()
                .filter(each -> each.batch() == batch)
                .forEach(each -> each.fetch().release());
    }

    /**
     * How many files should have arrived by the coming tick, or 0 if no more than have. For a person, that is all that
     * are ready. Otherwise it is one more each tick, so that a test or a written replay runs the same every time.
     */
    int due(boolean scripted) {
        if (waiting.isEmpty()) {
            return 0;
        }
        if (scripted || !windowed) {
            return arrived + 1;
        }
        prefetcher.serve(SHARE_NANOS);
        int ready =
                (int) waiting.stream().takeWhile(each -> each.fetch().isDone()).count();
        return ready == 0 ? 0 : arrived + ready;
    }

    /** Hands files to the game until this many have arrived, waiting for those that are not ready. */
    void arrive(int files) {
        int last = Math.min(files, asked());
        while (arrived < last) {
            Request request = waiting.remove();
            arrived++;
            prefetcher.await(request.fetch());
            try {
                deliver(request);
            } finally {
                request.fetch().release();
            }
        }
    }

    /** How many files the game has asked for since it started. */
    int asked() {
        return arrived + waiting.size();
    }

    private void deliver(Request request) {
        if (request.batch().isCancelled()) {
            return;
        }
        Throwable failure = request.fetch().failure();
        if (failure == null) {
            request.batch().arrive(request.type(), request.path(), request.groupReleases());
        } else {
            request.batch().fail();
            onError.accept("Loading in the background failed: ", failure);
        }
    }

    @Override
    public void close() {
        prefetcher.close();
        waiting.forEach(each -> each.fetch().release());
    }
}
