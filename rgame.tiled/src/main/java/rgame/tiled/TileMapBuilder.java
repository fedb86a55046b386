package rgame.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import rgame.tiled.format.CellBudget;
import rgame.tiled.format.Element;
import rgame.tiled.format.Payload;
import rgame.tiled.format.Source;

/**
 * Describes a {@link TileMap} in code. The first tileset's tile 0 has gid 1, and each further tileset follows on.
 *
 * {@snippet :
 * TileMap map = TileMap.builder(2, 1, 16, 16)
 *         .tileset(Tileset.builder(2, 16, 16).solid(1).build())
 *         .layer("ground", 1, 2)
 *         .build();
 * }
 */
public final class TileMapBuilder {
    private final Element map = new Element(new Source("a map built in code", null), 0, "map");
    private final List<Tileset> tilesets = new ArrayList<>();
    private final CellBudget budget = new CellBudget();
    private final int width;
    private final int height;
    private Element last = map;
    private int nextGid = 1;
    private int nextObjectId = 1;

    TileMapBuilder(int width, int height, int tileWidth, int tileHeight) {
        this.width = width;
        this.height = height;
        map.set("width", width)
                .set("height", height)
                .set("tilewidth", tileWidth)
                .set("tileheight", tileHeight);
    }

    /** Lays the cells out as diamonds. */
    public TileMapBuilder isometric() {
        map.set("orientation", "isometric");
        return this;
    }

    /**
     * Lays the cells out as hexagons, with the odd rows or columns shifted. A side of 0 gives staggered diamonds.
     *
     * @param side the length of the two sides that run along the axis
     * @param flatTop whether columns are shifted, and not rows
     */
    public TileMapBuilder hexagonal(int side, boolean flatTop) {
        map.set("orientation", side == 0 ? "staggered" : "hexagonal");
        map.set("hexsidelength", side).set("staggeraxis", flatTop ? "x" : "y");
        return this;
    }

    /** Sets the order in which an orthogonal map's tiles are drawn. */
    public TileMapBuilder renderOrder(RenderOrder order) {
        map.set("renderorder", order.name().replace('_', '-'));
        return this;
    }

    /** Adds a tileset. */
    public TileMapBuilder tileset(Tileset tileset) {
        map.add("tileset").set("firstgid", nextGid).set("source", "code");
        tilesets.add(tileset);
        nextGid += tileset.idCount();
        return this;
    }

    /** Adds a tile layer over the others, from its gids row by row. With no gids, it is empty. */
    public TileMapBuilder layer(String name, int... gids) {
        if (gids.length != 0 && gids.length != (long) width * height) {
            throw new IllegalArgumentException(
                    "The layer \"" + name + "\" has " + gids.length + " gids, and needs " + width + " x " + height);
        }
        return layer(name, (column, row) -> gids.length == 0 ? 0 : gids[row * width + column]);
    }

    /** Adds a tile layer over the others, asking for the gid of each column and row. */
    public TileMapBuilder layer(String name, IntBinaryOperator gidAt) {
        last = map.add("layer").set("name", name).set("width", width).set("height", height);
        int[] gids = new int[budget.spendArea(last)];
        for (int i = 0; i < gids.length; i++) {
            gids[i] = gidAt.applyAsInt(i % width, i / width);
        }
        last.add("data").hold(Payload.of(gids));
        return this;
    }

    /** Marks the layer that was just added to be drawn over the actors. */
    public TileMapBuilder above() {
        return property("above", true);
    }

    /** Adds an object layer over the others. */
    public TileMapBuilder objectLayer(String name) {
        last = map.add("objectgroup").set("name", name);
        return this;
    }

    /** Adds a rectangle, or with no size a point, to the last object layer. If there is none, one is added. */
    public TileMapBuilder object(String name, String className, double x, double y, double boxWidth, double boxHeight) {
        if (map.child("objectgroup") == null) {
            objectLayer("objects");
        }
        last = map.children().reversed().stream()
                .filter(layer -> layer.name().equals("objectgroup"))
                .findFirst()
                .orElseThrow()
                .add("object");
        last.set("id", nextObjectId++).set("name", name).set("type", className);
        last.set("x", x).set("y", y).set("width", boxWidth).set("height", boxHeight);
        if (boxWidth == 0 && boxHeight == 0) {
            last.add("point");
        }
        return this;
    }

    /**
     * Sets a property of the layer or object that was just added, or before any of those, of the map.
     *
     * @param value a boolean, number, colour, enum constant or string
     */
    public TileMapBuilder property(String name, Object value) {
        Elements.setProperty(last, name, value);
        return this;
    }

    /** Makes the map. */
    public TileMap build() {
        return new TileMap(map, tilesets, TiledTypes.PLAIN);
    }
}
