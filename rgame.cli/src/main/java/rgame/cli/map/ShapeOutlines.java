package rgame.cli.map;

import java.util.List;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.tiled.MapLayer;
import rgame.tiled.MapObject;
import rgame.tiled.MapPoint;
import rgame.tiled.ObjectLayer;
import rgame.tiled.ObjectShape;
import rgame.tiled.world.TileWorld;

/** Outlines the objects of a layer that a game would not show, in the layer's colour. */
final class ShapeOutlines extends Node2D {
    private static final double THICKNESS = 2;

    private record Outline(List<MapPoint> points, boolean closed) {}

    private final List<Outline> outlines;
    private final Color color;

    private ShapeOutlines(ObjectLayer layer) {
        color = layer.color();
        outlines = layer.objects().stream()
                .filter(MapObject::isVisible)
                .filter(object -> object.shape() != ObjectShape.TILE && object.shape() != ObjectShape.TEXT)
                .map(object -> new Outline(
                        object.width() == 0 && object.shape() == ObjectShape.RECTANGLE && object.height() == 0
                                ? List.of(object.center())
                                : object.outline(),
                        object.shape() != ObjectShape.POLYLINE))
                .toList();
        setZ(1);
    }

    static void addTo(TileWorld world) {
        for (MapLayer layer : world.map().layers()) {
            if (layer instanceof ObjectLayer objects) {
                world.layerNode(layer).addNode(new ShapeOutlines(objects));
            }
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        double thickness = THICKNESS / view.zoom();
        for (int i = 0; i < outlines.size(); i++) {
            List<MapPoint> points = outlines.get(i).points();
            if (points.size() == 1) {
                renderer.circle(points.getFirst().x(), points.getFirst().y(), 2 * thickness, color);
                continue;
            }
            for (int at = outlines.get(i).closed() ? 0 : 1; at < points.size(); at++) {
                MapPoint from = points.get(Math.floorMod(at - 1, points.size()));
                renderer.line(
                        from.x(), from.y(), points.get(at).x(), points.get(at).y(), thickness, color);
            }
        }
    }
}
