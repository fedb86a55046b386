package rgame.launcher.replay;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;

/**
 * Plays a replay. The whole file is checked when it is opened, so a mistake shows before the game starts. A long one is
 * then read again as it plays, so memory does not grow with its length.
 */
public final class Replay implements AutoCloseable {
    private static final int BLOCK = 16_384;

    private final Path file;
    private final ReplayHeader header;
    private final Map<String, String> savedFiles = new LinkedHashMap<>();
    private final ArrayDeque<Entry> waiting = new ArrayDeque<>();
    private final HashWindow hashes = new HashWindow();
    private @Nullable ReplayFile rest;
    private boolean hasHashes;
    private boolean timesLoads;
    private boolean checked = true;
    private long length;

    /** Opens and checks a replay, or throws an {@link AssetException}. */
    public Replay(Path file) {
        this.file = file;
        long count = 0;
        try (ReplayFile all = new ReplayFile(file)) {
            for (Entry entry = all.next(); entry != null; entry = all.next()) {
                survey(entry);
                if (++count <= BLOCK) {
                    waiting.add(entry);
                }
            }
            header = all.header();
        }
        if (count > BLOCK) {
            waiting.clear();
            rest = new ReplayFile(file);
        }
    }

    private void survey(Entry entry) {
        length = Math.max(
                length,
                entry instanceof Entry.Input || entry instanceof Entry.Loaded ? entry.tick() + 1 : entry.tick());
        hasHashes |= entry instanceof Entry.Hashes;
        timesLoads |= entry instanceof Entry.Hashes || entry instanceof Entry.Loaded;
        if (entry instanceof Entry.SavedFile saved) {
            savedFiles.putIfAbsent(saved.name(), saved.contents());
        }
    }

    /** How the run starts. */
    public ReplayHeader header() {
        return header;
    }

    /** The player's files that the recorded run read, by name. */
    public Map<String, String> savedFiles() {
        return savedFiles;
    }

    /** How many ticks it takes to play. */
    public long length() {
        return length;
    }

    /** Whether it can notice a divergence, in which case call {@link #check} after every tick. */
    public boolean hasHashes() {
        return hasHashes && checked;
    }

    /** Plays on whatever the recorded hashes say, for a game that is being changed on purpose. */
    public void ignoreHashes() {
        checked = false;
    }

    /** Whether it says when background loads arrive, as every recording does. */
    public boolean timesLoads() {
        return timesLoads;
    }

    /** Whether {@link #readAhead} has work to do. */
    public boolean isRunningLow() {
        return rest != null && waiting.size() < BLOCK / 2;
    }

    /** Reads on in a long file. Only this allocates, so a caller that counts bytes calls it between frames. */
    public void readAhead() {
        while (rest != null && waiting.size() < BLOCK) {
            Entry entry = rest.next();
            if (entry == null) {
                close();
            } else {
                waiting.add(entry);
            }
        }
    }

    /** Sends the events for the tick that follows this many. */
    public void feed(long ticks, ReplaySink sink) {
        for (Entry entry = due(ticks); entry != null; entry = due(ticks)) {
            waiting.remove();
            if (entry instanceof Entry.Input input) {
                input.event().accept(sink);
            } else if (entry instanceof Entry.Loaded loaded) {
                sink.loaded(loaded.files());
            } else if (entry instanceof Entry.Hashes recorded && checked) {
                compare(recorded);
            }
        }
    }

    /**
     * Notes the state after this many ticks, and compares it with the recording once that has a line for it.
     *
     * @throws AssetException naming the first tick that ended in another state
     */
    public void check(long ticks, long stateHash) {
        hashes.put(ticks, stateHash);
        if (due(ticks) instanceof Entry.Hashes recorded) {
            waiting.remove();
            compare(recorded);
        }
    }

    private @Nullable Entry due(long ticks) {
        if (waiting.isEmpty()) {
            readAhead();
        }
        Entry next = waiting.peek();
        return next != null && next.tick() <= ticks ? next : null;
    }

    private void compare(Entry.Hashes recorded) {
        int[] values = recorded.values();
        for (int i = 0; hasHashes && i < values.length; i++) {
            long ticks = recorded.tick() - values.length + 1 + i;
            if (ticks > 0 && hashes.after(ticks) != values[i]) {
                hasHashes = false;
                throw new AssetException(
                        file.toString(),
                        recorded.line(),
                        "the run diverges from the recording at tick " + (ticks - 1)
                                + ". The game or its files have changed, or its state depends on something other than"
                                + " seed and input, such as a clock or Math.random.");
            }
        }
    }

    @Override
    public void close() {
        if (rest != null) {
            rest.close();
            rest = null;
        }
    }
}
