package rgame.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import rgame.api.math.Trig;
import rgame.scene.sprite.Anchor;
import rgame.tiled.format.Element;

/**
 * Something placed freely on a map, or a collision shape on a tile.
 *
 * <p>Positions are where the object is seen, in the map's pixels: its layer's offset, its tileset's alignment and the
 * projection of an isometric map are already applied. It is turned by {@link #angle} about ({@link #x}, {@link #y}).
 */
public final class MapObject {
    /** How an object's stored coordinates become pixels: through a grid, if there is one, and then an offset. */
    record Placement(@Nullable MapGrid grid, double offsetX, double offsetY) {
        static final Placement FLAT = new Placement(null, 0, 0);

        MapPoint project(double x, double y) {
            MapPoint point = grid == null ? new MapPoint(x, y) : grid.project(x, y);
            return new MapPoint(point.x() + offsetX, point.y() + offsetY);
        }
    }

    private static final int CURVE_POINTS = 24;

    private final int id;
    private final String name;
    private final String className;
    private final ObjectShape shape;
    private final double width;
    private final double height;
    private final double angle;
    private final boolean visible;
    private final double opacity;
    private final @Nullable Tile tile;
    private final int flags;
    private final @Nullable ObjectText text;
    private final CustomProperties properties;
    private final MapPoint stored;
    private final Placement placement;
    private final MapPoint corner;
    private final MapPoint center;
    private final MapPoint foot;
    private final List<MapPoint> points;

    MapObject(ObjectDraft draft, Placement placement, TiledTypes types) {
        Element element = draft.element();
        Element outline = shapeElement(element);
        this.placement = placement;
        id = element.integer("id", 0, 0, Integer.MAX_VALUE);
        name = element.text("name");
        tile = draft.tile();
        flags = Gids.flags(element.gid("gid"));
        className = draft.className().isEmpty() && tile != null ? tile.className() : draft.className();
        properties = types.complete(
                tile == null ? draft.properties() : draft.properties().over(tile.properties()), className);
        shape = element.gid("gid") != 0 ? ObjectShape.TILE : shapeOf(outline.name());
        text = shape == ObjectShape.TEXT ? ObjectText.read(outline) : null;
        width = size(element, "width", tile == null ? 0 : tile.width());
        height = size(element, "height", tile == null ? 0 : tile.height());
        angle = StrictMath.toRadians(element.number("rotation", 0));
        visible = element.flag("visible", true);
        opacity = Math.clamp(element.number("opacity", 1), 0, 1);
        stored = new MapPoint(element.number("x", 0), element.number("y", 0));
        corner = place(0, 0);
        center = place(width / 2, height / 2);
        foot = place(width / 2, height);
        points = switch (shape) {
            case POLYGON, POLYLINE -> readPoints(outline);
            case POINT -> List.of(corner);
            default -> List.of(corner, place(width, 0), place(width, height), place(0, height));
        };
    }

    /** Its id, which object references hold. */
    public int id() {
        return id;
    }

    /** Its name, or "". */
    public String name() {
        return name;
    }

    /** Its class: its own, or else its template's, or else its tile's; "" for none. */
    public String className() {
        return className;
    }

    /** What kind of thing it is. */
    public ObjectShape shape() {
        return shape;
    }

    /** The x of its top-left corner; for a point, polygon or polyline, of its position. */
    public double x() {
        return corner.x();
    }

    /** The y of its top-left corner; for a point, polygon or polyline, of its position. */
    public double y() {
        return corner.y();
    }

    /** Its width as Tiled shows it. On an isometric map, a shape's runs along the columns. */
    public double width() {
        return width;
    }

    /** Its height as Tiled shows it. On an isometric map, a shape's runs along the rows. */
    public double height() {
        return height;
    }

    /** How far it is turned, in radians clockwise. */
    public double angle() {
        return angle;
    }

    /** The centre of its box. */
    public MapPoint center() {
        return center;
    }

    /** The middle of its bottom edge, where a node that is made for it stands. */
    public MapPoint foot() {
        return foot;
    }

    /** The point that Tiled stores, turns it about, and sorts it by: the corner, unless it is a tile. */
    public MapPoint anchor() {
        return placement.project(stored.x(), stored.y());
    }

    /** A polygon's or polyline's points, a point itself, or else the box's corners, clockwise from the top left. */
    public List<MapPoint> points() {
        return points;
    }

    /** Its edge as a polygon: the {@link #points}, or for an ellipse or a capsule, points on its curve. */
    public List<MapPoint> outline() {
        if (shape != ObjectShape.ELLIPSE && shape != ObjectShape.CAPSULE) {
            return points;
        }
        double radiusX = (shape == ObjectShape.CAPSULE ? Math.min(width, height) : width) / 2;
        double radiusY = shape == ObjectShape.CAPSULE ? radiusX : height / 2;
        var curve = new ArrayList<MapPoint>();
        for (int i = 0; i < CURVE_POINTS; i++) {
            double cos = Trig.cos((i + 0.5) * 2 * Math.PI / CURVE_POINTS);
            double sin = Trig.sin((i + 0.5) * 2 * Math.PI / CURVE_POINTS);
            curve.add(place(
                    (cos < 0 ? radiusX : width - radiusX) + radiusX * cos,
                    (sin < 0 ? radiusY : height - radiusY) + radiusY * sin));
        }
        return List.copyOf(curve);
    }

    /** Whether it is shown in Tiled. */
    public boolean isVisible() {
        return visible;
    }

    /** Its own opacity, 0 to 1. */
    public double opacity() {
        return opacity;
    }

    /** The tile that a tile object shows. */
    public @Nullable Tile tile() {
        return tile;
    }

    /** How its tile is flipped, as the flags of {@link Gids}. */
    public int flags() {
        return flags;
    }

    /** What a text object says. */
    public @Nullable ObjectText text() {
        return text;
    }

    /** Its custom properties: its own, over its template's, over its tile's. */
    public CustomProperties properties() {
        return properties;
    }

    @Override
    public String toString() {
        return "object " + id + (name.isEmpty() ? "" : " \"" + name + "\"");
    }

    private static Element shapeElement(Element object) {
        for (Element child : object.children()) {
            if (shapeOf(child.name()) != ObjectShape.RECTANGLE) {
                return child;
            }
        }
        return object;
    }

    private static ObjectShape shapeOf(String tag) {
        return switch (tag) {
            case "ellipse" -> ObjectShape.ELLIPSE;
            case "capsule" -> ObjectShape.CAPSULE;
            case "point" -> ObjectShape.POINT;
            case "polygon" -> ObjectShape.POLYGON;
            case "polyline" -> ObjectShape.POLYLINE;
            case "text" -> ObjectShape.TEXT;
            default -> ObjectShape.RECTANGLE;
        };
    }

    // Old files give a tile object no size, or a size of 0.
    private static double size(Element element, String attribute, double natural) {
        double size = element.number(attribute, 0);
        return size == 0 ? natural : size;
    }

    private List<MapPoint> readPoints(Element outline) {
        var placed = new ArrayList<MapPoint>();
        for (var pairs = new StringTokenizer(outline.text("points")); pairs.hasMoreTokens(); ) {
            String[] pair = pairs.nextToken().split(",", -1);
            if (pair.length != 2) {
                throw outline.bad("points", "x,y pairs with spaces between them");
            }
            placed.add(place(outline.toNumber("points", pair[0]), outline.toNumber("points", pair[1])));
        }
        return List.copyOf(placed);
    }

    // Shapes lie on the ground and are projected with it. Tiles and text stand upright on their anchor.
    private MapPoint place(double x, double y) {
        MapPoint anchor = anchor();
        double dx = x;
        double dy = y;
        if (shape == ObjectShape.TILE) {
            Anchor alignment = alignment();
            dx -= alignment.across() * width;
            dy -= alignment.down() * height;
        } else if (shape != ObjectShape.TEXT) {
            MapPoint projected = placement.project(stored.x() + x, stored.y() + y);
            if (angle == 0) {
                return projected;
            }
            dx = projected.x() - anchor.x();
            dy = projected.y() - anchor.y();
        }
        double cos = Trig.cos(angle);
        double sin = Trig.sin(angle);
        return new MapPoint(anchor.x() + dx * cos - dy * sin, anchor.y() + dx * sin + dy * cos);
    }

    private Anchor alignment() {
        Anchor set = tile == null ? null : tile.tileset().objectAlignment();
        MapGrid grid = placement.grid();
        boolean isometric = grid != null && grid.orientation() == MapOrientation.ISOMETRIC;
        return set != null ? set : isometric ? Anchor.BOTTOM : Anchor.BOTTOM_LEFT;
    }
}
