package rgame.examples.shaders;

import static rgame.examples.shaders.Shaders.HEIGHT;
import static rgame.examples.shaders.Shaders.SHORE;
import static rgame.examples.shaders.Shaders.WIDTH;

import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;
import rgame.api.graphics.Material;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;

/** Draws its children into a target, then shows that twice: as it is, and upside down through the water. */
final class Lake extends Node2D {
    private static final String HINT = "Space switches the television effect";
    private static final Color HINT_COLOR = Color.rgba(220, 235, 255, 190);

    private final Material water;
    private Image land;

    Lake(Material water) {
        this.water = water;
    }

    @Override
    protected void onAdd() {
        land = system(Assets.class).createTarget("land", WIDTH, SHORE).withFilter(Filter.LINEAR);
    }

    @Override
    protected void drawChildren(Renderer renderer, View view) {
        renderer.push();
        renderer.drawInto(land);
        super.drawChildren(renderer, view);
        renderer.pop();

        renderer.background(land);
        renderer.material(water);
        renderer.imageQuad(land, 0, SHORE, WIDTH, 0, 0, HEIGHT - SHORE, Color.WHITE);
        renderer.material(null);
        renderer.text(HINT, (WIDTH - renderer.textWidth(HINT)) / 2, HEIGHT - 44, HINT_COLOR);
    }
}
