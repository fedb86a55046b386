package rgame.examples.lights;

import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.RandomSource;
import rgame.scene.View;
import rgame.scene.light.PointLight;

/** A brazier: a point light that flickers, and draws its own flame. */
final class Torch extends PointLight {
    private static final Color IRON = Color.hex("#26242c");

    Torch(Color flame) {
        super(290, flame);
        setIntensity(1.6);
    }

    @Override
    protected void onUpdate(double dt) {
        double gust = 1.2 + 0.8 * system(RandomSource.class).nextDouble();
        setIntensity(intensity() + (gust - intensity()) * Math.min(1, 10 * dt));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.circle(0, 0, 11, IRON);
        renderer.blend(Blend.ADD);
        renderer.radialGradient(0, 0, 14 * intensity(), color(), Color.TRANSPARENT);
        renderer.circle(0, 0, 3 * intensity(), Color.WHITE);
    }
}
