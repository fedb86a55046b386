package rgame.examples.adventure;

import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.math.Trig;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.light.PointLight;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;
import rgame.tiled.CustomProperties;

/** Something that gives light: a lamp, a crystal or, with a {@code flame}, a fire that flickers and throws sparks. */
final class Glow extends Node2D {
    static final ColorRamp SPARKS = ColorRamp.through(
            Color.hex("#fff1b0"), Color.hex("#ffb23e"), Color.hex("#ef6a2e").withAlpha(0));

    private final PointLight light;
    private final Color halo;
    private final Color haloEdge;
    private final double flame;
    private double time;

    Glow(CustomProperties set, boolean shadows) {
        this(
                set.getColor("color", Color.WHITE),
                set.getDouble("radius", 80),
                set.getDouble("height", 8),
                set.getDouble("flame", 0),
                shadows);
    }

    Glow(Color color, double radius, double height, double flame, boolean shadows) {
        this.flame = flame;
        halo = color.withAlpha(70);
        haloEdge = color.withAlpha(0);
        light = addNode(new PointLight(radius, color));
        light.setY(-height);
        light.setCastsShadows(shadows);
        if (flame > 0) {
            Node2D fire = addNode(new Node2D(0, -height));
            fire.setScale(flame);
            fire.addComponent(new AnimatedSprite("sprites/flame.json")).setAnchor(Anchor.BOTTOM);
            fire.addNode(new Node2D(0, -10))
                    .addComponent(new Particles(12))
                    .rate(6)
                    .direction(-Math.PI / 2, 0.9)
                    .speed(12, 26)
                    .size(1.2, 0.8)
                    .colors(SPARKS);
        }
    }

    @Override
    protected void onUpdate(double dt) {
        time += dt;
        if (flame > 0) light.setIntensity(1.15 + 0.06 * Trig.sin(time * 11 + x()) + 0.05 * Trig.sin(time * 17));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.blend(Blend.ADD);
        renderer.radialGradient(0, light.y() - 3, light.radius() / 4, halo, haloEdge);
    }
}
