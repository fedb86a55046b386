package rgame.examples.shaders;

import rgame.api.graphics.Color;
import rgame.api.graphics.Material;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.sprite.Sprite;

/** The same sprite each time, on a labelled plinth. Only its material differs. */
final class Exhibit extends Node2D {
    private static final Color PLINTH = Color.hex("#1d2b48");
    private static final Color RIM = Color.hex("#5b7bb0");

    private final String label;

    Exhibit(String label, Material material) {
        this.label = label;
        Node2D fox = addNode(new Node2D());
        fox.addComponent(new Sprite("fox.png"));
        fox.setPosition(0, -90);
        fox.setScale(6);
        fox.setMaterial(material);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.roundedRect(-66, -36, 132, 50, 9, PLINTH);
        renderer.roundedRectOutline(-66, -36, 132, 50, 9, 1.5, RIM);
        renderer.text(label, -renderer.textWidth(label) / 2, -27);
    }
}
