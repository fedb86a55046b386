package rgame.examples.lights;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.math.Trig;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.light.Occluder;
import rgame.scene.light.PointLight;

/** A crystal with stones that circle it. Each stone is an occluder, so their shadows sweep the hall. */
final class Beacon extends Node2D {
    private static final int STONES = 5;
    private static final double ORBIT = 62;
    private static final double STONE_RADIUS = 11;
    private static final Color ICE = Color.rgb(110, 190, 255);
    private static final Color STONE = Color.hex("#b4b8c8");
    private static final double[] CRYSTAL = {0, -17, 10, 0, 0, 17, -10, 0};

    Beacon() {
        addNode(new PointLight(380, ICE)).setIntensity(1.6);
        for (int i = 0; i < STONES; i++) {
            double angle = Math.TAU * i / STONES;
            addNode(Occluder.circle(STONE_RADIUS)).setPosition(ORBIT * Trig.cos(angle), ORBIT * Trig.sin(angle));
        }
    }

    @Override
    protected void onUpdate(double dt) {
        rotateBy(0.5 * dt);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.polygon(CRYSTAL, Color.WHITE);
        for (int i = 0; i < STONES; i++) {
            renderer.circle(ORBIT, 0, STONE_RADIUS, STONE);
            renderer.rotate(Math.TAU / STONES);
        }
    }
}
