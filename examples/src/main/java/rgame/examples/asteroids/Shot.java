package rgame.examples.asteroids;

import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.math.Trig;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.collision.CircleCollider;
import rgame.scene.motion.ScreenWrap;
import rgame.scene.motion.Velocity;
import rgame.scene.time.Countdown;

/** A pooled bolt, which breaks the first rock that it meets. */
final class Shot extends Node2D {
    static final double SPEED = 760;

    private static final Color GLOW = Asteroids.ICE.withAlpha(130);
    private static final Color CLEAR = Asteroids.ICE.withAlpha(0);

    private final Velocity velocity = addComponent(new Velocity());

    Shot() {
        addComponent(new ScreenWrap(4));
        addComponent(Countdown.once(0.8)).timeout().connect(this::queueFree);
        addComponent(new CircleCollider(4, Asteroids.SHOTS).touching(Asteroids.ROCKS))
                .hit()
                .connect(rock -> {
                    ((Rock) rock.node()).shatter();
                    queueFree();
                });
    }

    void fire(double angle) {
        setAngle(angle);
        velocity.set(SPEED * Trig.sin(angle), -SPEED * Trig.cos(angle));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.blend(Blend.ADD);
        renderer.radialGradient(0, 0, 16, GLOW, CLEAR);
        renderer.triangle(-3, 0, Asteroids.ICE, 3, 0, Asteroids.ICE, 0, 36, CLEAR);
        renderer.ellipse(0, 0, 2.5, 7, Color.WHITE);
    }
}
