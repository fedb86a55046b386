package rgame.examples.shaders;

import static rgame.examples.shaders.Shaders.SHORE;
import static rgame.examples.shaders.Shaders.WIDTH;

import rgame.api.graphics.Color;
import rgame.api.graphics.Material;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;

/** The sky is one rectangle with a material. The mountains are polygons. */
final class Landscape extends Node2D {
    private static final double[] FAR = ridge(250, 196, 228, 170, 236, 214, 262, 240, 184, 222, 158, 210, 244);
    private static final double[] NEAR = ridge(280, 262, 306, 284, 318, 296, 312, 270, 300, 258);
    private static final Color FAR_COLOR = Color.hex("#1a2a4a");
    private static final Color NEAR_COLOR = Color.hex("#0c1528");
    private static final Color SNOW = Color.rgba(140, 235, 215, 90);
    private static final Color MIST = Color.rgba(70, 150, 170, 90);

    private final Material sky;

    Landscape(Material sky) {
        this.sky = sky;
    }

    /** Evenly spaced heights, closed off below the shore. */
    private static double[] ridge(double... heights) {
        int count = heights.length;
        var points = new double[2 * count + 4];
        for (int i = 0; i < count; i++) {
            points[2 * i] = -2 + (WIDTH + 4.0) * i / (count - 1);
            points[2 * i + 1] = heights[i];
        }
        System.arraycopy(new double[] {WIDTH + 2, SHORE + 2, -2, SHORE + 2}, 0, points, 2 * count, 4);
        return points;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.material(sky);
        renderer.rect(0, 0, WIDTH, SHORE, Color.WHITE);
        renderer.material(null);
        renderer.polygon(FAR, FAR_COLOR);
        renderer.polyline(FAR, FAR.length / 2 - 2, false, 1.5, SNOW);
        renderer.gradient(0, 230, WIDTH, 90, Color.TRANSPARENT, MIST);
        renderer.polygon(NEAR, NEAR_COLOR);
    }
}
