package rgame.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.tiled.format.Element;

/** The tilesets of a map or template, each with the gid that its tile 0 has there. */
final class GidTable {
    static final GidTable EMPTY = new GidTable(new TreeMap<>());

    private final List<Tileset> tilesets;
    private final int[] firstGids;

    private GidTable(SortedMap<Integer, Tileset> byFirstGid) {
        tilesets = List.copyOf(byFirstGid.values());
        firstGids = byFirstGid.keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    /** Reads an owner's tilesets. With no file to look beside, {@code given} stand in for the external ones. */
    static GidTable read(Element owner, @Nullable List<Tileset> given, TiledTypes types) {
        var standIns = new ArrayList<>(given == null ? List.of() : given);
        var byFirstGid = new TreeMap<Integer, Tileset>();
        for (Element element : owner.children("tileset")) {
            int firstGid = element.integer("firstgid", 1, 1, Gids.MAX);
            String source = element.text("source");
            AssetContext file = element.source().file();
            Tileset tileset;
            if (!source.isEmpty() && file != null) {
                tileset =
                        element.follow("the tileset " + Element.quote(source), () -> file.load(types.tileset, source));
            } else if (!source.isEmpty() && !standIns.isEmpty()) {
                tileset = standIns.removeFirst();
            } else {
                tileset = new Tileset(element, null, types);
            }
            // An empty tileset takes no gids, so the next one may start at the same gid.
            byFirstGid.merge(firstGid, tileset, (before, after) -> after.tiles().isEmpty() ? before : after);
        }
        return new GidTable(byFirstGid);
    }

    List<Tileset> tilesets() {
        return tilesets;
    }

    /** The gid of a tileset's tile 0, or 0 if it is not one of these. */
    int firstGid(Tileset tileset) {
        for (int i = 0; i < firstGids.length; i++) {
            if (tilesets.get(i).equals(tileset)) {
                return firstGids[i];
            }
        }
        return 0;
    }

    /** Whether every gid has a tileset, so that cells need no checking. */
    boolean coversAll() {
        return firstGids.length > 0 && firstGids[0] == 1;
    }

    /** Fails for a gid below every tileset's. One past a tileset's end is let through, as Tiled lets it. */
    void check(int gid, Element owner) {
        int plain = Gids.plain(gid);
        if (plain != 0 && (firstGids.length == 0 || plain < firstGids[0])) {
            throw owner.fail("the " + owner.name() + " uses gid " + plain + ", which belongs to no tileset");
        }
    }

    @Nullable
    Tile tile(int gid) {
        int plain = Gids.plain(gid);
        int found = Arrays.binarySearch(firstGids, plain);
        int index = found >= 0 ? found : -found - 2;
        return index < 0 ? null : tilesets.get(index).findTile(plain - firstGids[index]);
    }
}
