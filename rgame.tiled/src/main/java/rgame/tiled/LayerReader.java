package rgame.tiled;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.tiled.format.CellBudget;
import rgame.tiled.format.Element;

/** Reads a map's layers into one list, bottom first, opening its groups. */
final class LayerReader {
    private static final int MAX_DEPTH = 1000;

    private final MapGrid grid;
    private final GidTable tilesets;
    private final TiledTypes types;
    private final boolean infinite;
    private final CellBudget budget = new CellBudget();
    private final List<MapLayer> layers = new ArrayList<>();
    private int tileLayers;

    private LayerReader(Element map, MapGrid grid, GidTable tilesets, TiledTypes types) {
        this.grid = grid;
        this.tilesets = tilesets;
        this.types = types;
        this.infinite = map.flag("infinite", false);
    }

    static List<MapLayer> read(Element map, MapGrid grid, GidTable tilesets, TiledTypes types) {
        var reader = new LayerReader(map, grid, tilesets, types);
        reader.checkDeclaredSizes(map, new CellBudget());
        reader.readAll(map, null, 0);
        return List.copyOf(reader.layers);
    }

    // A map past the limit is refused before any of its layers is inflated.
    private void checkDeclaredSizes(Element parent, CellBudget declared) {
        for (Element child : parent.children()) {
            boolean finiteLayer = child.name().equals("layer") && !infinite && child.child("data") != null;
            if (finiteLayer || child.name().equals("chunk")) {
                declared.spendArea(child);
            } else {
                checkDeclaredSizes(child, declared);
            }
        }
    }

    private void readAll(Element parent, @Nullable GroupLayer group, int depth) {
        if (depth > MAX_DEPTH) {
            throw parent.fail("this is nested too deep: the limit is " + MAX_DEPTH + " groups");
        }
        for (Element element : parent.children()) {
            switch (element.name()) {
                case "layer" -> layers.add(tileLayer(element, group));
                case "objectgroup" -> layers.add(new ObjectLayer(element, group, grid, tilesets, types));
                case "imagelayer" -> layers.add(new ImageLayer(element, group, types));
                case "group" -> readAll(element, new GroupLayer(element, group, types), depth + 1);
                default -> {}
            }
        }
    }

    private TileLayer tileLayer(Element element, @Nullable GroupLayer group) {
        var layer = new TileLayer(element, group, tileLayers++, infinite, budget, types);
        if (!tilesets.coversAll()) {
            layer.forEachCell((column, row, gid) -> tilesets.check(gid, element));
        }
        return layer;
    }
}
