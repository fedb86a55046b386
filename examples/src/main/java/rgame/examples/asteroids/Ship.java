package rgame.examples.asteroids;

import rgame.api.asset.Assets;
import rgame.api.audio.Audio;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.api.math.Trig;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.examples.shell.Shell;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.StateHash;
import rgame.scene.View;
import rgame.scene.audio.SoundSource;
import rgame.scene.collision.CircleCollider;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.motion.ScreenWrap;
import rgame.scene.motion.ThrustController;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Sprite;

/** Turns, thrusts and fires. For a moment after each launch a shield breaks what it touches. */
final class Ship extends Node2D {
    private static final double RELOAD_SECONDS = 0.17;
    private static final double SHIELD_SECONDS = 3;
    private static final double NOSE = 24;

    private final Emitter0 wrecked = new Emitter0(this);
    private final Velocity velocity = addComponent(new Velocity());
    private final ThrustController controller = addComponent(new ThrustController(4, 420, 400).drag(0.5));
    private final SoundSource engine = addComponent(new SoundSource("engine"));
    private final Particles exhaust = addNode(new Node2D(0, 28))
            .addComponent(new Particles(140))
            .inWorldSpace()
            .image("sprites/glow.png")
            .direction(Math.PI / 2, 0.22)
            .speed(130, 240)
            .lifetime(0.2, 0.5)
            .size(30, 8)
            .colors(ColorRamp.through(
                    Color.rgba(130, 210, 255, 130), Color.rgba(60, 120, 240, 110), Color.rgba(130, 50, 220, 0)))
            .blend(Blend.ADD);
    private final Pool<Shot> shots;
    private double reload;
    private double shield;

    Ship(Pool<Shot> shots) {
        this.shots = shots;
        addComponent(new ScreenWrap(20));
        addComponent(new CircleCollider(14, Asteroids.SHIP)).hit().connect(rock -> {
            ((Rock) rock.node()).shatter();
            if (shield <= 0) wrecked.emit();
        });
    }

    Signal0 wrecked() {
        return wrecked.signal();
    }

    void launch() {
        setPosition(Shell.WIDTH / 2.0, Shell.HEIGHT / 2.0);
        setAngle(0);
        teleport();
        velocity.set(0, 0);
        shield = SHIELD_SECONDS;
    }

    @Override
    protected void onAdd() {
        addComponent(new Sprite(system(Assets.class).image("sprites/ship.png").withFilter(Filter.LINEAR)));
    }

    @Override
    protected void onControl(Actions actions) {
        if (reload > 0 || !(actions.held(StandardActions.FIRE) || actions.pressed(StandardActions.FIRE))) return;
        reload = RELOAD_SECONDS;
        shots.spawn(x() + NOSE * controller.forwardX(), y() + NOSE * controller.forwardY())
                .fire(angle());
        system(Audio.class).playSound("shot");
    }

    @Override
    protected void onUpdate(double dt) {
        reload -= dt;
        shield -= dt;
        boolean burning = controller.thrust() > 0;
        exhaust.rate(burning ? 220 : 0);
        if (burning) {
            engine.loop();
        } else {
            engine.stop();
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (shield <= 0) return;
        renderer.fade(Math.min(1, shield) * (0.6 + 0.2 * Trig.sin(shield * 14)));
        renderer.ring(0, 0, 36, 2, Asteroids.ICE);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(reload);
        hash.add(shield);
    }
}
