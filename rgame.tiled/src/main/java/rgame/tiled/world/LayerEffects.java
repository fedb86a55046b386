package rgame.tiled.world;

import rgame.api.graphics.Blend;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.tiled.MapLayer;
import rgame.tiled.MapPoint;

/** Wraps a layer's node in its parallax and its blend mode. Both change only the picture, view by view. */
final class LayerEffects extends Node2D {
    private final MapLayer layer;
    private final MapPoint origin;
    private final Bounds area = new Bounds();

    private LayerEffects(MapLayer layer, MapPoint origin) {
        this.layer = layer;
        this.origin = origin;
    }

    /** The node itself if its layer has no effects, so that it stays on the tree's fast path. */
    static Node2D around(Node2D node, MapLayer layer, MapPoint parallaxOrigin) {
        if (layer.parallaxX() == 1 && layer.parallaxY() == 1 && layer.blend() == Blend.ALPHA) {
            return node;
        }
        var effects = new LayerEffects(layer, parallaxOrigin);
        effects.addNode(node);
        return effects;
    }

    @Override
    protected void aroundDraw(Renderer renderer, View view) {
        // A view with no camera is a plain picture of the map, which has no centre to be near or far from.
        if (view.camera() != null) {
            renderer.visibleArea(area);
            renderer.translate(
                    ((area.left() + area.right()) / 2 - origin.x()) * (1 - layer.parallaxX()),
                    ((area.top() + area.bottom()) / 2 - origin.y()) * (1 - layer.parallaxY()));
        }
        renderer.blend(layer.blend());
        super.aroundDraw(renderer, view);
    }
}
