package rgame.tiled.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rgame.scene.world.CellShape;
import rgame.tiled.CustomProperties;
import rgame.tiled.CustomProperty;
import rgame.tiled.MapObject;
import rgame.tiled.MapPoint;
import rgame.tiled.Tile;

/**
 * What one tile puts into the grid of solids.
 *
 * @param pieces a shape for each cell that it touches; a tile larger than its cell may touch several
 */
record Footprint(List<Piece> pieces) {
    /** A shape in the cell so many columns and rows from the tile's own. */
    record Piece(int columns, int rows, CellShape shape) {}

    static final Footprint NONE = new Footprint(List.of());
    private static final CellShape SEE_THROUGH = CellShape.FULL.seeThrough();

    // A stray shape far from its tile must not fill memory with cells.
    private static final int MAX_REACH = 64;

    /** The footprint of a tile whose shapes each stand for its whole cell. */
    static Footprint square(Tile tile) {
        if (tile.shapes().isEmpty() || tile.properties().has("solid")) {
            CellShape whole = wholeCell(tile.properties(), tile);
            return whole.isFull() && !tile.isSolid() ? NONE : inOwnCell(whole);
        }
        return inOwnCell(tile.shapes().stream()
                .map(shape -> wholeCell(shape.properties(), tile))
                .reduce(CellShape.EMPTY, CellShape::plus));
    }

    /** The whole cell as a sensor, a one-way platform or a wall, as a shape's properties say, or else its tile's. */
    private static CellShape wholeCell(CustomProperties own, Tile tile) {
        String tag = sensorTag(own.has("sensor") ? own : tile.properties(), tile);
        if (tag != null) {
            return CellShape.sensor(tag);
        }
        return isOneWay(own) || isOneWay(tile.properties()) ? CellShape.ONE_WAY : wall(own, tile);
    }

    private static CellShape wall(CustomProperties own, Tile tile) {
        return isSeeThrough(own) || isSeeThrough(tile.properties()) ? SEE_THROUGH : CellShape.FULL;
    }

    /** The footprint of a tile that the game has made solid, whatever its shapes. */
    static Footprint solid(Tile tile) {
        return inOwnCell(wall(tile.properties(), tile));
    }

    /** The footprint of a tile's own shapes, flipped and placed as the tile is drawn. */
    static Footprint exact(Stamp stamp, double cellWidth, double cellHeight) {
        Tile tile = stamp.tile;
        if (tile.shapes().isEmpty() || !tile.isSolid()) {
            return square(tile);
        }
        var pieces = new ArrayList<Piece>();
        for (MapObject shape : tile.shapes()) {
            List<MapPoint> outline = shape.outline().stream()
                    .map(p -> new MapPoint(
                            stamp.mapX(p.x(), p.y()) / cellWidth, 1 + stamp.mapY(p.x(), p.y()) / cellHeight))
                    .toList();
            String tag = sensorTag(shape.properties().has("sensor") ? shape.properties() : tile.properties(), tile);
            boolean oneWay = isOneWay(shape.properties()) || isOneWay(tile.properties());
            boolean seeThrough = isSeeThrough(shape.properties()) || isSeeThrough(tile.properties());
            cut(
                    outline,
                    piece -> tag != null
                            ? CellShape.sensor(tag)
                            : oneWay ? piece.oneWay() : seeThrough ? piece.seeThrough() : piece,
                    pieces);
        }
        return new Footprint(List.copyOf(pieces));
    }

    private static Footprint inOwnCell(CellShape shape) {
        return new Footprint(List.of(new Piece(0, 0, shape)));
    }

    private static void cut(List<MapPoint> outline, UnaryOperator<CellShape> finish, List<Piece> pieces) {
        var xs = outline.stream().mapToDouble(MapPoint::x).summaryStatistics();
        var ys = outline.stream().mapToDouble(MapPoint::y).summaryStatistics();
        for (int row = cell(ys.getMin()); row <= cell(ys.getMax()); row++) {
            for (int column = cell(xs.getMin()); column <= cell(xs.getMax()); column++) {
                double[] points = new double[outline.size() * 2];
                for (int i = 0; i < outline.size(); i++) {
                    points[2 * i] = outline.get(i).x() - column;
                    points[2 * i + 1] = outline.get(i).y() - row;
                }
                CellShape shape = CellShape.polygon(points);
                if (!shape.isEmpty()) {
                    pieces.add(new Piece(column, row, finish.apply(shape)));
                }
            }
        }
    }

    private static int cell(double position) {
        return (int) Math.floor(Math.clamp(position, -MAX_REACH, MAX_REACH));
    }

    private static boolean isOneWay(CustomProperties properties) {
        return isOn(properties, "one[-_ ]?way");
    }

    private static boolean isSeeThrough(CustomProperties properties) {
        return isOn(properties, "see[-_ ]?through");
    }

    // Authors write oneway, oneWay, one_way and one-way.
    private static boolean isOn(CustomProperties properties, String spellings) {
        return properties.all().stream()
                .anyMatch(p -> p.name().toLowerCase(Locale.ROOT).matches(spellings) && p.asBoolean());
    }

    private static @Nullable String sensorTag(CustomProperties properties, Tile tile) {
        CustomProperty sensor = properties.find("sensor");
        if (sensor == null || sensor.asString().isEmpty()) {
            return null;
        }
        if (sensor.kind() != CustomProperty.Kind.BOOL) {
            return sensor.asString();
        }
        return !sensor.asBoolean() ? null : tile.className().isEmpty() ? "sensor" : tile.className();
    }
}
