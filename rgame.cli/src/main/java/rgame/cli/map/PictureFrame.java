package rgame.cli.map;

import rgame.api.graphics.Bounds;
import rgame.tiled.CellBox;
import rgame.tiled.MapLayer;
import rgame.tiled.MapOrientation;
import rgame.tiled.TileMap;

/** The part of a map that a picture of it shows, in pixels. It is the part that Tiled's tmxrasterizer 1.8 shows. */
record PictureFrame(long left, long top, long width, long height) {
    static PictureFrame of(TileMap map) {
        Bounds box = cells(map);
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
        for (MapLayer layer : map.layers()) {
            left = Math.max(left, Math.ceil(-layer.offsetX()));
            top = Math.max(top, Math.ceil(-layer.offsetY()));
            right = Math.max(right, Math.ceil(layer.offsetX()));
            bottom = Math.max(bottom, Math.ceil(layer.offsetY()));
        }
        return new PictureFrame(
                (long) box.left() - (long) left,
                (long) box.top() - (long) top,
                Math.max(1, (long) (box.width() + left + right)),
                Math.max(1, (long) (box.height() + top + bottom)));
    }

    private static Bounds cells(TileMap map) {
        CellBox cells = map.cells().isEmpty() ? new CellBox(0, 0, 1, 1) : map.cells();
        Bounds box = map.grid().bounds(cells, new Bounds());
        double left = box.left();
        double top = box.top();
        if (map.isInfinite() && map.orientation() == MapOrientation.ISOMETRIC) {
            // This is not the box round the cells, and it can cut some off.
            left = (cells.column() + cells.row()) / 2.0 * map.tileWidth();
            top = (cells.column() + cells.row()) / 2.0 * map.tileHeight();
        } else if (!map.isInfinite() && map.orientation() != MapOrientation.OBLIQUE) {
            left = 0;
            top = 0;
        }
        return box.set(left, top, left + box.width(), top + box.height());
    }
}
