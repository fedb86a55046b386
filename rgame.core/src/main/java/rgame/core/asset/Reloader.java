package rgame.core.asset;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Pixels;
import rgame.core.atlas.AtlasImage;

/** Remembers which files a cache reads, and brings their assets up to date when those change. */
public final class Reloader {
    /** Knows how to change the assets that a game is using, other than images. */
    public interface Updater {
        /** Returns which of the two the cache should give out from now on, or null if the change cannot be made. */
        @Nullable
        Object update(String path, Object used, Object fresh);
    }

    private final FileStore files;
    private final Map<Path, Set<Entry>> readers = new ConcurrentHashMap<>();

    /** Starts to watch a cache. {@code onRead} hears of each file just before it is read or found missing, on any thread. */
    public Reloader(AssetCache cache, Consumer<Path> onRead) {
        files = cache.files();
        files.onRead((file, reader) -> {
            onRead.accept(file);
            // A song reads its file as it plays, for its latest save, which is only a part of the entry in use.
            if (!reader.isLaterSave) {
                readers.computeIfAbsent(file, _ -> new CopyOnWriteArraySet<>()).add(reader);
            }
        });
    }

    /** The files that a pattern of {@code Assets.glob} matches. Any thread may ask. */
    public List<String> glob(String pattern) {
        return files.root().glob(pattern);
    }

    /** Whether the cache has tried to read a file. */
    public boolean hasRead(Path file) {
        return readers.containsKey(file);
    }

    /**
     * Reads a file again, and changes what was made from it. A damaged file throws, and changes nothing.
     *
     * @return false if only starting the game again can show the change
     */
    public boolean reload(Path file, Updater updater) {
        for (Entry entry : readers.getOrDefault(file, Set.of())) {
            Entry.Source source = entry.source;
            boolean released = entry.isDropped() && entry.hasValue();
            if (!released
                    && (source == null
                            || entry.isDropped()
                            || !entry.hasValue()
                            || !source.file().equals(file)
                            || !update(entry, source, updater))) {
                return false;
            }
        }
        return true;
    }

    private boolean update(Entry entry, Entry.Source source, Updater updater) {
        Set<Entry> before = new CopyOnWriteArraySet<>(readers.getOrDefault(source.file(), Set.of()));
        try {
            if (source.type() == AssetType.IMAGE && entry.value() instanceof AtlasImage image) {
                var file = new FileContext(files, entry, source.file(), null);
                Pixels pixels = file.decodeImage(file.bytes(1 << 30));
                boolean fits = pixels.width() == image.width() && pixels.height() == image.height();
                if (fits) {
                    files.images().repaint(image, pixels);
                }
                return fits;
            }
            // The used asset may come to share parts with the fresh one, so they go together.
            Entry fresh = files.make(source.type(), source.file(), null);
            fresh.isLaterSave = true;
            fresh.heldBy(entry);
            Object kept = updater.update(files.root().nameOf(source.file()), entry.value(), fresh.value());
            if (kept != null) {
                entry.setValue(kept);
            }
            return kept != null;
        } finally {
            readers.put(source.file(), before);
        }
    }
}
