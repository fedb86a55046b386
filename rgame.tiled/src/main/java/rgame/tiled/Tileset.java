package rgame.tiled;

import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.scene.sprite.Anchor;
import rgame.tiled.format.Element;
import rgame.tiled.format.Source;

/** Tiles cut from one sheet, or collected from many images. It is immutable, and maps that name one file share it. */
public final class Tileset {
    /** Loads a tileset file, in XML or JSON. Maps load their own tilesets. */
    public static final AssetType<Tileset> TYPE = TiledTypes.PLAIN.tileset;

    private final String name;
    private final String className;
    private final CustomProperties properties;
    private final int tileWidth;
    private final int tileHeight;
    private final int offsetX;
    private final int offsetY;
    private final @Nullable Anchor objectAlignment;
    private final boolean scalesToCell;
    private final boolean keepsAspect;
    private final String imageSource;
    private final int columns;
    private final List<Tile> tiles;
    private final int[] ids;

    Tileset(Element element, @Nullable Image sheet, TiledTypes types) {
        name = element.text("name");
        className = element.text("class");
        properties = types.complete(CustomProperties.of(element), className);
        tileWidth = element.integer("tilewidth", 0, 0, Pixels.MAX_SIDE);
        tileHeight = element.integer("tileheight", 0, 0, Pixels.MAX_SIDE);
        Element offset = element.childOrEmpty("tileoffset");
        offsetX = offset.integer("x", 0, -Pixels.MAX_SIDE, Pixels.MAX_SIDE);
        offsetY = offset.integer("y", 0, -Pixels.MAX_SIDE, Pixels.MAX_SIDE);
        boolean aligned = element.has("objectalignment")
                && !element.text("objectalignment").strip().equalsIgnoreCase("unspecified");
        objectAlignment = aligned ? element.choice("objectalignment", Anchor.BOTTOM_LEFT) : null;
        scalesToCell = element.text("tilerendersize").equals("grid");
        keepsAspect = element.text("fillmode").equals("preserve-aspect-fit");
        imageSource = element.childOrEmpty("image").text("source");
        var reader = new TileReader(this, element, sheet, types);
        columns = reader.columns();
        tiles = reader.tiles();
        ids = tiles.stream().mapToInt(Tile::id).toArray();
    }

    /** Reads a tileset from the text of a file. It opens no other file, so its tiles have no pictures. */
    public static Tileset parse(String text) {
        return new Tileset(Source.parse(text, "tileset"), null, TiledTypes.PLAIN);
    }

    /** Starts a tileset in code, cut from a sheet. */
    public static TilesetBuilder builder(Image sheet, int tileWidth, int tileHeight) {
        return new TilesetBuilder(sheet, tileWidth, tileHeight, 0);
    }

    /** Starts a tileset of tiles with no pictures, for tests and for layers that only block. */
    public static TilesetBuilder builder(int count, int tileWidth, int tileHeight) {
        return new TilesetBuilder(null, tileWidth, tileHeight, count);
    }

    /** Its name in Tiled. */
    public String name() {
        return name;
    }

    /** Its class in Tiled, or "". */
    public String className() {
        return className;
    }

    /** Its custom properties. */
    public CustomProperties properties() {
        return properties;
    }

    /** The width of a tile; in a collection, of the widest. */
    public int tileWidth() {
        return tileWidth;
    }

    /** The height of a tile; in a collection, of the tallest. */
    public int tileHeight() {
        return tileHeight;
    }

    /** How far to the right its tiles are drawn from their places. */
    public int offsetX() {
        return offsetX;
    }

    /** How far down its tiles are drawn from their places. */
    public int offsetY() {
        return offsetY;
    }

    /**
     * The point of its tile objects that Tiled stores as their position, and turns them about. Null if it is
     * unspecified: then it is the bottom on an isometric map, and the bottom-left on any other.
     */
    public @Nullable Anchor objectAlignment() {
        return objectAlignment;
    }

    /** Whether its tiles are drawn at the size of the map's cells, and not at their own. */
    public boolean scalesToCell() {
        return scalesToCell;
    }

    /** Whether a tile that is drawn at another size keeps its proportions, centred. */
    public boolean keepsAspect() {
        return keepsAspect;
    }

    /** The sheet's path as the file writes it; "" for a collection. */
    public String imageSource() {
        return imageSource;
    }

    /** How many tiles one row of the sheet holds; 0 for a collection. */
    public int columns() {
        return columns;
    }

    /** Every tile, by rising id. A collection's ids may have gaps. */
    public List<Tile> tiles() {
        return tiles;
    }

    /** The tile with an id, or null. */
    public @Nullable Tile findTile(int id) {
        int index = id >= 0 && id < ids.length && ids[id] == id ? id : Arrays.binarySearch(ids, id);
        return index < 0 ? null : tiles.get(index);
    }

    /** The tile with an id, which must exist. */
    public Tile tile(int id) {
        Tile tile = findTile(id);
        if (tile == null) {
            throw new NoSuchElementException(this + " has no tile " + id);
        }
        return tile;
    }

    /** One more than its largest id. */
    int idCount() {
        return ids.length == 0 ? 0 : ids[ids.length - 1] + 1;
    }

    @Override
    public String toString() {
        return "The tileset \"" + name + "\" (" + tiles.size() + " tiles)";
    }
}
