package rgame.tiled.world;

import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;

/** Fills each camera's view with the map's background colour, as Tiled fills its window. */
final class BackgroundNode extends Node2D {
    private final Color color;
    private final Bounds area = new Bounds();

    BackgroundNode(Color color) {
        this.color = color;
        setName("background colour");
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (view.camera() != null) {
            renderer.visibleArea(area);
            renderer.rect(area.left(), area.top(), area.width(), area.height(), color);
        }
    }
}
