package rgame.tiled;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;
import rgame.tiled.format.Element;
import rgame.tiled.format.Source;

/**
 * Describes a {@link Tileset} in code. Tiles are named by id, from 0 in reading order.
 *
 * {@snippet :
 * Tileset tiles = Tileset.builder(sheet, 16, 16).solid(1, 2).animate(4, 250, 4, 5).build();
 * }
 */
public final class TilesetBuilder {
    private final Element tileset = new Element(new Source("a tileset built in code", null), 0, "tileset");
    private final Map<Integer, Element> tiles = new HashMap<>();
    private final @Nullable Image sheet;

    TilesetBuilder(@Nullable Image sheet, int tileWidth, int tileHeight, int count) {
        this.sheet = sheet;
        tileset.set("tilewidth", tileWidth).set("tileheight", tileHeight);
        tileset.set("tilecount", count).set("columns", count).add("image");
    }

    /** Names the tileset. */
    public TilesetBuilder name(String name) {
        tileset.set("name", name);
        return this;
    }

    /** Says that the tiles start {@code margin} pixels into the sheet, and lie {@code spacing} apart. */
    public TilesetBuilder gaps(int margin, int spacing) {
        tileset.set("margin", margin).set("spacing", spacing);
        return this;
    }

    /** Draws every tile so far from its place. */
    public TilesetBuilder offset(int x, int y) {
        Elements.child(tileset, "tileoffset").set("x", x).set("y", y);
        return this;
    }

    /** Makes tiles solid all over. */
    public TilesetBuilder solid(int... ids) {
        for (int id : ids) {
            box(id, 0, 0, tileset.number("tilewidth", 0), tileset.number("tileheight", 0));
        }
        return this;
    }

    /** Adds a collision box to a tile, in pixels from its top-left corner. */
    public TilesetBuilder box(int id, double x, double y, double width, double height) {
        shape(id).set("x", x).set("y", y).set("width", width).set("height", height);
        return this;
    }

    /** Adds a collision polygon, such as a slope, to a tile. */
    public TilesetBuilder polygon(int id, MapPoint... points) {
        var text = new StringBuilder();
        for (MapPoint point : points) {
            text.append(point.x()).append(',').append(point.y()).append(' ');
        }
        shape(id).add("polygon").set("points", text);
        return this;
    }

    /** Adds frames to a tile's animation, each showing for {@code millis}. */
    public TilesetBuilder animate(int id, int millis, int... frameIds) {
        for (int frame : frameIds) {
            Elements.child(tile(id), "animation")
                    .add("frame")
                    .set("tileid", frame)
                    .set("duration", millis);
        }
        return this;
    }

    /** Gives a tile a class. */
    public TilesetBuilder className(int id, String className) {
        tile(id).set("type", className);
        return this;
    }

    /** Sets a property of a tile to a boolean, number, colour, enum constant or string. */
    public TilesetBuilder property(int id, String name, Object value) {
        Elements.setProperty(tile(id), name, value);
        return this;
    }

    /** Makes the tileset. */
    public Tileset build() {
        return new Tileset(tileset, sheet, TiledTypes.PLAIN);
    }

    private Element shape(int id) {
        return Elements.child(tile(id), "objectgroup").add("object");
    }

    private Element tile(int id) {
        return tiles.computeIfAbsent(id, _ -> tileset.add("tile").set("id", id));
    }
}
