package rgame.core.asset;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;

/** What keeps entries in the cache: a group, or the entry whose parts they are. */
sealed class Holder permits Entry {
    private final Set<Entry> held = new LinkedHashSet<>();
    private int releases;

    /** Returns whether the entry is new here. */
    final boolean add(Entry entry) {
        return held.add(entry);
    }

    final int releases() {
        return releases;
    }

    final void forget(Entry entry) {
        held.remove(entry);
    }

    /** Lets go of everything, the newest first, since it may be built on the older. */
    final void releaseHeld() {
        var entries = new ArrayList<>(held);
        held.clear();
        releases++;
        entries.reversed().forEach(entry -> entry.letGo(this));
    }
}
