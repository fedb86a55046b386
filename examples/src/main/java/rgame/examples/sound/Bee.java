package rgame.examples.sound;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.math.Trig;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.audio.SoundSource;

/** Flies off one side of the screen and then the other. Its buzz pans and fades with no code of its own. */
final class Bee extends Node2D {
    private double time;

    Bee() {
        setPosition(320, 300);
        addComponent(SoundSource.looping("buzz"));
    }

    @Override
    protected void onUpdate(double dt) {
        time += dt;
        setPosition(320 + 520 * Trig.sin(0.6 * time), 300 + 50 * Trig.sin(2.3 * time));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        double flap = 2 * Trig.sin(40 * time);
        renderer.circle(-6, -13 + flap, 7, Color.WHITE);
        renderer.circle(6, -13 + flap, 7, Color.WHITE);
        renderer.circle(0, 0, 12, Color.YELLOW);
        renderer.rect(-6, -10, 4, 20, Color.BLACK);
        renderer.rect(2, -10, 4, 20, Color.BLACK);
    }
}
