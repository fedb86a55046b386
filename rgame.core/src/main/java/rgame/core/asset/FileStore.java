package rgame.core.asset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.core.atlas.Atlas;

/** Runs loaders, once for each type and file, and hands the results to whoever is to hold them. */
final class FileStore {
    private static final int MAX_NESTING = 100;

    private record Request(AssetType<?> type, String name) {}

    private final MediaRoot root;
    private final Map<AssetType<?>, Names> namesByType = new HashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // Each game has its own, and a static one would mix their chains.
    private final ThreadLocal<List<Request>> chains = ThreadLocal.withInitial(ArrayList::new);

    private final ImageStore images;
    private BiConsumer<Path, Entry> readListener = (_, _) -> {};

    private Consumer<String> warningListener = _ -> {};

    FileStore(MediaRoot root, Atlas atlas) {
        this.root = root;
        this.images = new ImageStore(atlas, names(AssetType.IMAGE));
    }

    MediaRoot root() {
        return root;
    }

    ImageStore images() {
        return images;
    }

    /** Finds a name or a path from the root. A hit allocates nothing. */
    <T> T load(AssetType<T> type, String id, Holder holder) {
        Names names = names(type);
        Entry entry = names.get(id);
        if (entry == null) {
            entry = entryOf(type, root.resolve(id), holder, null);
            if (names.get(id) == null) {
                names.put(id, entry);
            }
        }
        return hold(type, entry, holder);
    }

    /** Loads a file that the file {@code wantedBy} names. */
    @SuppressWarnings("unchecked") // A type's names hold only what that type loads.
    <T> T load(AssetType<T> type, Path file, Holder holder, @Nullable String wantedBy) {
        return (T) entryOf(type, file, holder, wantedBy).value();
    }

    @SuppressWarnings({"unchecked", "UnusedVariable"}) // A type's names hold only what that type loads.
    private static <T> T hold(AssetType<T> type, Entry entry, Holder holder) {
        entry.heldBy(holder);
        return (T) entry.value();
    }

    private Names names(AssetType<?> type) {
        return namesByType.computeIfAbsent(type, _ -> new Names());
    }

    /** On a {@link LoaderThread} only the loader runs here: the cache itself is touched by the game's thread alone. */
    private Entry entryOf(AssetType<?> type, Path file, Holder holder, @Nullable String wantedBy) {
        String name = root.nameOf(file);
        Optional<Entry> cached = LoaderThread.onGameThread(() -> holdIfCached(type, name, holder));
        if (cached.isPresent()) {
            return cached.get();
        }
        Entry made = make(type, file, wantedBy);
        return LoaderThread.onGameThread(() -> {
            // Another thread may have finished the same file meanwhile.
            Entry first = holdIfCached(type, name, holder).orElse(made);
            if (first == made) {
                names(type).put(name, made);
                made.heldBy(holder);
            } else {
                made.drop();
            }
            return first;
        });
    }

    private Optional<Entry> holdIfCached(AssetType<?> type, String name, Holder holder) {
        Entry entry = names(type).get(name);
        if (entry != null) {
            entry.heldBy(holder);
        }
        return Optional.ofNullable(entry);
    }

    /** Runs a loader, and gives the result neither a name nor a holder. */
    Entry make(AssetType<?> type, Path file, @Nullable String wantedBy) {
        String name = root.nameOf(file);
        begin(new Request(type, name));
        var entry = new Entry(name);
        entry.source = new Entry.Source(type, file);
        boolean loaded = false;
        try {
            Object value = type.load(new FileContext(this, entry, file, wantedBy));
            entry.setValue(Objects.requireNonNull(value, () -> "The " + type + " loader returned null for " + name));
            if (value instanceof AutoCloseable resource) {
                entry.onDrop(() -> close(resource, name));
            }
            loaded = true;
            return entry;
        } catch (OutOfMemoryError e) {
            // What the loader took is garbage by now, so the game can go on, or at least say which file it was.
            throw new AssetException(
                    name,
                    "does not fit in memory (" + e.getMessage() + "). The heap is "
                            + (Runtime.getRuntime().maxMemory() >> 20) + " MB, and -Xmx sets it",
                    e);
        } finally {
            chains.get().removeLast();
            if (!loaded) {
                LoaderThread.onGameThread(() -> {
                    entry.drop();
                    return entry;
                });
            }
        }
    }

    /** Shows a listener each file that is about to be read, on whichever thread reads it, and for which entry. */
    void onRead(BiConsumer<Path, Entry> listener) {
        readListener = listener;
    }

    void onWarning(Consumer<String> listener) {
        warningListener = listener;
    }

    void warn(String message) {
        LoaderThread.onGameThread(() -> {
            warningListener.accept(message);
            return message;
        });
    }

    void noteRead(Path file, Entry reader) {
        readListener.accept(file, reader);
    }

    private void begin(Request request) {
        List<Request> loading = chains.get();
        // A scan by hand, since a record's first equals() costs tens of milliseconds of start-up.
        for (int i = 0; i < loading.size(); i++) {
            if (loading.get(i).type() == request.type() && loading.get(i).name().equals(request.name())) {
                String chain = loading.stream().skip(i).map(Request::name).collect(Collectors.joining(" -> "));
                throw new AssetException(request.name(), "loads itself: " + chain + " -> " + request.name());
            }
        }
        if (loading.size() == MAX_NESTING) {
            throw new AssetException(
                    request.name(), "files load each other past the limit of " + MAX_NESTING + " deep");
        }
        loading.add(request);
    }

    private static void close(AutoCloseable resource, String name) {
        try {
            resource.close();
        } catch (Exception e) {
            // The rest of the group must still be released.
            System.getLogger("rgame").log(System.Logger.Level.ERROR, "Closing " + name + " failed", e);
        }
    }
}
