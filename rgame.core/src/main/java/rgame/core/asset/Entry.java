package rgame.core.asset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetType;

/**
 * One cached thing. It lasts while anything holds it: a group, or another entry that it is a part of. So whichever
 * groups ask for a map, now or later, keep its tilesets too.
 */
final class Entry extends Holder {
    /** The file that an entry was loaded from, and as what. */
    record Source(AssetType<?> type, Path file) {}

    @Nullable
    Source source;

    /** Whether it was read to bring another entry up to date. */
    volatile boolean isLaterSave;

    private final String name;
    private final List<Runnable> cleanups = new ArrayList<>(2);
    private final List<Holder> holders = new ArrayList<>(2);
    private @Nullable Object value;
    private @Nullable Holder latestHolder;
    private boolean dropped;

    Entry(String name) {
        this.name = name;
    }

    Object value() {
        return Objects.requireNonNull(value);
    }

    void setValue(Object value) {
        this.value = value;
    }

    /** Adds something to do when this is dropped, before what was added earlier. */
    void onDrop(Runnable cleanup) {
        cleanups.add(cleanup);
    }

    void heldBy(Holder holder) {
        // The renderer asks for an image on every call that names one, and the first test spares it the hashing.
        if (holder != latestHolder) {
            latestHolder = holder;
            if (holder.add(this)) {
                holders.add(holder);
            }
        }
    }

    void letGo(Holder holder) {
        latestHolder = null;
        holders.remove(holders.lastIndexOf(holder));
        if (holders.isEmpty()) {
            drop();
        }
    }

    /** Drops this whoever holds it, because nothing can use it again. */
    void evict() {
        holders.forEach(holder -> holder.forget(this));
        drop();
    }

    void drop() {
        dropped = true;
        cleanups.reversed().forEach(Runnable::run);
        releaseHeld();
    }

    boolean isDropped() {
        return dropped;
    }

    boolean hasValue() {
        return value != null;
    }

    void requireLive() {
        if (dropped) {
            throw new IllegalStateException(
                    name + " was released with its asset group. Load it again before using it.");
        }
    }
}
