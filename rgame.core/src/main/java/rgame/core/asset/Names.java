package rgame.core.asset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entries of one type, by every path and name that has led to them. The latest live claim to a name wins. */
final class Names {
    private final Map<String, Entry> current = new HashMap<>();
    private final Map<String, List<Entry>> claims = new HashMap<>();

    @Nullable
    Entry get(String name) {
        return current.get(name);
    }

    /** Makes an entry's claim to a name the latest again. */
    void renew(String name, Entry entry) {
        if (current.put(name, entry) != entry) {
            List<Entry> claimants = Objects.requireNonNull(claims.get(name));
            claimants.remove(entry);
            claimants.add(entry);
        }
    }

    /** Names an entry until it is dropped. */
    void put(String name, Entry entry) {
        List<Entry> claimants = claims.computeIfAbsent(name, _ -> new ArrayList<>(1));
        claimants.add(entry);
        current.put(name, entry);
        entry.onDrop(() -> {
            claimants.remove(claimants.lastIndexOf(entry));
            if (claimants.isEmpty()) {
                claims.remove(name);
                current.remove(name);
            } else {
                current.put(name, claimants.getLast());
            }
        });
    }
}
