package rgame.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.tiled.format.Element;

/** Makes the tiles of one tileset: cuts its sheet, loads its collection, and reads what is said of each tile. */
final class TileReader {
    private static final int MAX_TILES = 1 << 20;

    private final Tileset tileset;
    private final Element element;
    private final TiledTypes types;
    private final @Nullable Image sheet;
    private final int margin;
    private final int spacing;
    private final int columns;
    private final int count;

    TileReader(Tileset tileset, Element element, @Nullable Image givenSheet, TiledTypes types) {
        this.tileset = tileset;
        this.element = element;
        this.types = types;
        sheet = givenSheet != null ? givenSheet : ImageReader.read(element);
        margin = element.integer("margin", 0, 0, Pixels.MAX_SIDE);
        spacing = element.integer("spacing", 0, 0, Pixels.MAX_SIDE);
        Element declared = element.childOrEmpty("image");
        if (sheet != null || declared.has("width")) {
            // The image's real size counts: it may have grown since the tileset was saved.
            columns =
                    fit(sheet != null ? sheet.width() : declared.integer("width", 0, 0, Pixels.MAX_SIDE), "tilewidth");
            count = columns
                    * fit(
                            sheet != null ? sheet.height() : declared.integer("height", 0, 0, Pixels.MAX_SIDE),
                            "tileheight");
        } else {
            boolean isSheet = element.child("image") != null;
            columns = isSheet ? element.integer("columns", 0, 0, MAX_TILES) : 0;
            count = isSheet ? element.integer("tilecount", 0, 0, MAX_TILES) : 0;
        }
        if (count > MAX_TILES) {
            throw element.fail("the sheet cuts into " + count + " tiles, past the limit of " + MAX_TILES);
        }
    }

    int columns() {
        return columns;
    }

    List<Tile> tiles() {
        var described = new TreeMap<Integer, Element>();
        element.children("tile").forEach(tile -> described.put(tile.integer("id", -1, 0, Gids.MAX - 1), tile));
        Tile.Details plain = details(new Element(element.source(), element.line(), "tile"));
        List<Image> cuts =
                sheet == null ? List.of() : sheet.tiles(tileset.tileWidth(), tileset.tileHeight(), margin, spacing);
        var tiles = new ArrayList<Tile>(count);
        for (int id = 0; id < count; id++) {
            Element tile = described.get(id);
            tiles.add(new Tile(tileset, id, sheet == null ? null : cuts.get(id), tile == null ? plain : details(tile)));
        }
        described.tailMap(count).forEach((id, tile) -> tiles.add(new Tile(tileset, id, picture(tile), details(tile))));
        return List.copyOf(tiles);
    }

    private int fit(int pixels, String sizeAttribute) {
        int size = element.integer(sizeAttribute, 0, 1, Pixels.MAX_SIDE);
        return Math.max(0, (pixels - margin + spacing) / (size + spacing));
    }

    // A tile of a collection may be a part of its image. Tiled cuts that part to fit an image that has shrunk.
    private static @Nullable Image picture(Element tile) {
        Image image = ImageReader.read(tile);
        if (image == null || !(tile.has("x") || tile.has("y") || tile.has("width") || tile.has("height"))) {
            return image;
        }
        int x = tile.integer("x", 0, 0, image.width() - 1);
        int y = tile.integer("y", 0, 0, image.height() - 1);
        int width = tile.integer("width", image.width(), 1, Pixels.MAX_SIDE);
        int height = tile.integer("height", image.height(), 1, Pixels.MAX_SIDE);
        return image.sub(x, y, Math.min(width, image.width() - x), Math.min(height, image.height() - y));
    }

    private Tile.Details details(Element tile) {
        String className = ObjectDraft.classOf(tile);
        List<MapObject> shapes = tile.childOrEmpty("objectgroup").children("object").stream()
                .map(shape ->
                        new MapObject(ObjectDraft.read(shape, GidTable.EMPTY, types), MapObject.Placement.FLAT, types))
                .toList();
        List<TileFrame> frames = tile.childOrEmpty("animation").children("frame").stream()
                .map(frame -> new TileFrame(
                        frame.integer("tileid", -1, 0, Gids.MAX), frame.integer("duration", 0, 0, Integer.MAX_VALUE)))
                .toList();
        return new Tile.Details(className, types.complete(CustomProperties.of(tile), className), shapes, frames);
    }
}
