package rgame.tiled.world;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;

/** Draws one tile layer. */
final class TileLayerNode extends Node2D {
    private final LiveMap live;
    private final LiveLayer layer;
    // Made on the first frame, so that a hidden layer, or a run that never draws, pays nothing.
    private @Nullable LayerPicture picture;

    TileLayerNode(LiveMap live, LiveLayer layer) {
        this.live = live;
        this.layer = layer;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (picture == null) {
            picture = new LayerPicture(live, layer);
        }
        picture.draw(renderer, layer.saved.tint());
    }
}
