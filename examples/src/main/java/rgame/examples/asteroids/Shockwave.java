package rgame.examples.asteroids;

import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.graphics.Material;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;

/** A post effect over the whole field: a ring that bends the picture and splits its colours, and dark corners. */
final class Shockwave extends Node2D {
    private static final double SECONDS = 0.7;

    private @Nullable Material lens;
    private double centerX;
    private double centerY;
    private double strength;
    private double age = 1;

    @Override
    protected void onAdd() {
        lens = new Material(system(Assets.class).load(AssetType.SHADER, "shockwave.glsl"));
    }

    /** Starts a ring, unless a stronger one is still spreading. */
    void start(double x, double y, double newStrength) {
        if (newStrength < strength * (1 - age)) return;
        centerX = x;
        centerY = y;
        strength = newStrength;
        age = 0;
    }

    @Override
    protected void onUpdate(double dt) {
        age = Math.min(1, age + dt / SECONDS);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (lens == null) return;
        double fading = 1 - age;
        renderer.postProcess(lens.set("center", centerX, centerY)
                .set("radius", (1 - fading * fading) * (110 + 90 * strength))
                .set("push", fading * (8 + 6 * strength)));
    }
}
