package rgame.examples.adventure;

import rgame.api.graphics.Color;
import rgame.scene.Node2D;
import rgame.scene.effect.Particles;

/** The bowl that the embers belong in. */
final class Beacon extends Node2D {
    private boolean lit;

    boolean isLit() {
        return lit;
    }

    void light() {
        lit = true;
        addNode(new Glow(Color.hex("#c07c38"), 150, 28, 1.6, false));
        addNode(new Node2D(0, -34))
                .addComponent(new Particles(90))
                .speed(30, 130)
                .drag(1.5)
                .lifetime(0.8, 1.8)
                .size(2.5, 1)
                .colors(Glow.SPARKS)
                .burst(90);
    }
}
