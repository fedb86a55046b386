package rgame.tiled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.tiled.format.Element;
import rgame.tiled.format.Source;

/**
 * A map made in Tiled, as plain data. It is immutable and may be shared; a {@code TileWorld} plays it.
 *
 * {@snippet :
 * TileMap map = system(Assets.class).load(TileMap.TYPE, "town.tmx");
 * MapPoint start = map.object("start").foot();
 * }
 */
public final class TileMap {
    /** Loads a map, in XML or JSON, with its tilesets, templates and images. */
    public static final AssetType<TileMap> TYPE = TiledTypes.PLAIN.map;

    private final String source;
    private final String className;
    private final CustomProperties properties;
    private final int width;
    private final int height;
    private final int tileWidth;
    private final int tileHeight;
    private final boolean infinite;
    private final MapGrid grid;
    private final RenderOrder renderOrder;
    private final Color backgroundColor;
    private final MapPoint parallaxOrigin;
    private final GidTable tilesets;
    private final List<MapLayer> layers;
    private final List<TileLayer> tileLayers;
    private final List<MapObject> objects;
    private final Map<Integer, MapObject> objectsById = new HashMap<>();
    private final CellBox cells;
    private final Bounds pixels;

    TileMap(Element map, @Nullable List<Tileset> standIns, TiledTypes types) {
        source = map.source().name();
        className = map.text("class");
        properties = types.complete(CustomProperties.of(map), className);
        infinite = map.flag("infinite", false);
        width = map.integer("width", infinite ? 0 : -1, 0, MapGrid.MAX_CELL);
        height = map.integer("height", infinite ? 0 : -1, 0, MapGrid.MAX_CELL);
        grid = new MapGrid(map);
        tileWidth = (int) map.number("tilewidth", 0);
        tileHeight = (int) map.number("tileheight", 0);
        renderOrder = map.choice("renderorder", RenderOrder.RIGHT_DOWN);
        backgroundColor = TiledColors.attribute(map, "backgroundcolor", Color.TRANSPARENT);
        parallaxOrigin = new MapPoint(map.number("parallaxoriginx", 0), map.number("parallaxoriginy", 0));
        tilesets = GidTable.read(map, standIns, types);
        layers = LayerReader.read(map, grid, tilesets, types);
        tileLayers = layers(TileLayer.class);
        objects = layers(ObjectLayer.class).stream()
                .flatMap(layer -> layer.objects().stream())
                .toList();
        objects.forEach(object -> objectsById.putIfAbsent(object.id(), object));
        cells = infinite
                ? tileLayers.stream().map(TileLayer::extent).reduce(CellBox.EMPTY, CellBox::union)
                : new CellBox(0, 0, width, height);
        pixels = grid.bounds(cells, new Bounds());
    }

    /**
     * Reads a map from the text of a file, and opens no other file.
     *
     * @param tilesets stand in, in order, for the tileset files that it names; any that is left over is empty
     */
    public static TileMap parse(String text, Tileset... tilesets) {
        return new TileMap(Source.parse(text, "map"), List.of(tilesets), TiledTypes.PLAIN);
    }

    /** Starts a map in code, of so many cells of so many pixels. */
    public static TileMapBuilder builder(int width, int height, int tileWidth, int tileHeight) {
        return new TileMapBuilder(width, height, tileWidth, tileHeight);
    }

    /** The path that it was loaded from. */
    public String source() {
        return source;
    }

    /** Its class in Tiled, or "". */
    public String className() {
        return className;
    }

    /** Its custom properties. */
    public CustomProperties properties() {
        return properties;
    }

    /** Its width in cells, as the file says. An infinite map is not bounded by it: see {@link #cells}. */
    public int width() {
        return width;
    }

    /** Its height in cells, as the file says. */
    public int height() {
        return height;
    }

    /** The width of a cell in pixels. */
    public int tileWidth() {
        return tileWidth;
    }

    /** The height of a cell in pixels. */
    public int tileHeight() {
        return tileHeight;
    }

    /** Whether it may have cells anywhere, at negative coordinates too. */
    public boolean isInfinite() {
        return infinite;
    }

    /** The cells that it spans. For an infinite map, the box round every block of 16 by 16 that holds a tile. */
    public CellBox cells() {
        return cells;
    }

    /** Whether a cell is among its {@link #cells}. */
    public boolean inBounds(int column, int row) {
        return cells.contains(column, row);
    }

    /** The left edge of its {@link #cells}, in pixels. */
    public double pixelLeft() {
        return pixels.left();
    }

    /** The top edge of its {@link #cells}, in pixels. */
    public double pixelTop() {
        return pixels.top();
    }

    /** The width of its {@link #cells}, in pixels. */
    public double pixelWidth() {
        return pixels.width();
    }

    /** The height of its {@link #cells}, in pixels. */
    public double pixelHeight() {
        return pixels.height();
    }

    /** How its cells are laid out. */
    public MapOrientation orientation() {
        return grid.orientation();
    }

    /** Converts between its cells and pixels. */
    public MapGrid grid() {
        return grid;
    }

    /** The order in which its tiles are drawn, if it is orthogonal. */
    public RenderOrder renderOrder() {
        return renderOrder;
    }

    /** The colour behind it; {@link Color#TRANSPARENT} if it has none. */
    public Color backgroundColor() {
        return backgroundColor;
    }

    /** The point at which a view's centre sees every parallax layer unshifted. */
    public MapPoint parallaxOrigin() {
        return parallaxOrigin;
    }

    /** Its tilesets, by rising first gid. */
    public List<Tileset> tilesets() {
        return tilesets.tilesets();
    }

    /** The gid that a tileset's tile 0 has in this map. */
    public int firstGid(Tileset tileset) {
        int firstGid = tilesets.firstGid(tileset);
        if (firstGid == 0) {
            throw new IllegalArgumentException(tileset + " is not one of those of " + source);
        }
        return firstGid;
    }

    /** The gid that a tile has in this map. */
    public int gid(Tile tile) {
        return firstGid(tile.tileset()) + tile.id();
    }

    /** The tile that a gid names, whatever its flags; null for 0, and for a tile that its tileset no longer has. */
    public @Nullable Tile tile(int gid) {
        return tilesets.tile(gid);
    }

    /** The first tile of a class, which lets code name a tile without knowing its number. */
    public Tile tile(String tileClass) {
        return tilesets().stream()
                .flatMap(tileset -> tileset.tiles().stream())
                .filter(tile -> tile.className().equals(tileClass))
                .findFirst()
                .orElseThrow(() -> new AssetException(source, "no tile has the class \"" + tileClass + "\""));
    }

    /** Its tile, object and image layers, bottom first, taken out of their groups. */
    public List<MapLayer> layers() {
        return layers;
    }

    /** Its tile layers, bottom first. */
    public List<TileLayer> tileLayers() {
        return tileLayers;
    }

    /** The lowest layer with a path such as {@code "town/roofs"}, or else with that name. It must exist. */
    public MapLayer layer(String nameOrPath) {
        return named(layers, nameOrPath, "layer");
    }

    /** The lowest tile layer with a path, or else with that name. It must exist. */
    public TileLayer tileLayer(String nameOrPath) {
        return named(tileLayers, nameOrPath, "tile layer");
    }

    /** The lowest object layer with a path, or else with that name. It must exist. */
    public ObjectLayer objectLayer(String nameOrPath) {
        return named(layers(ObjectLayer.class), nameOrPath, "object layer");
    }

    /** The gid, with its flags, in a cell of one of the {@link #tileLayers}; 0 outside the map. */
    public int gid(int layer, int column, int row) {
        return tileLayers.get(layer).gid(column, row);
    }

    /** Whether any layer, hidden or not, holds a solid tile in a cell. Outside the map nothing is solid. */
    public boolean isSolid(int column, int row) {
        for (int layer = 0; layer < tileLayers.size(); layer++) {
            Tile tile = tile(gid(layer, column, row));
            if (tile != null && tile.isSolid()) {
                return true;
            }
        }
        return false;
    }

    /** Whether the cell that holds a point is solid. */
    public boolean isSolidAt(double x, double y) {
        return isSolid(grid.columnAt(x, y), grid.rowAt(x, y));
    }

    /** The objects of all its layers, bottom layer first. */
    public List<MapObject> objects() {
        return objects;
    }

    /** The objects of one class. */
    public List<MapObject> objects(String objectClass) {
        return objects.stream()
                .filter(object -> object.className().equals(objectClass))
                .toList();
    }

    /** The first object with a name, or null. */
    public @Nullable MapObject findObject(String name) {
        return objects.stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** The first object with a name. It must exist. */
    public MapObject object(String name) {
        MapObject object = findObject(name);
        if (object == null) {
            throw new AssetException(source, "no object is named \"" + name + "\"");
        }
        return object;
    }

    /** The object that a property refers to; null if the reference is unset or the object was deleted. */
    public @Nullable MapObject findObject(CustomProperty reference) {
        return reference.asInt() == 0 ? null : objectsById.get(reference.asInt());
    }

    @Override
    public String toString() {
        return source;
    }

    private <T extends MapLayer> List<T> layers(Class<T> kind) {
        return layers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    // Indexed loops, since games name a layer in every tick.
    private <T extends MapLayer> T named(List<T> candidates, String nameOrPath, String kind) {
        T byName = null;
        for (int i = 0; i < candidates.size(); i++) {
            T layer = candidates.get(i);
            if (layer.hasPath(nameOrPath)) {
                return layer;
            }
            if (byName == null && layer.name().equals(nameOrPath)) {
                byName = layer;
            }
        }
        if (byName == null) {
            List<String> paths = candidates.stream().map(MapLayer::path).toList();
            throw new AssetException(source, "no " + kind + " is named \"" + nameOrPath + "\"; there are " + paths);
        }
        return byName;
    }
}
