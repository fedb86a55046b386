package rgame.examples.fireworks;

import java.util.List;
import java.util.stream.Stream;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.RandomSource;
import rgame.scene.View;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.motion.Velocity;
import rgame.scene.time.ActionTrigger;
import rgame.scene.time.Countdown;

/** Rockets leave trails in world space, and burst. Space launches one more. */
public final class Fireworks extends Node2D {
    private static final ColorRamp SMOKE = ColorRamp.fading(Color.ORANGE);
    private static final List<ColorRamp> BLOOMS = Stream.of(Color.CYAN, Color.MAGENTA, Color.YELLOW)
            .map(color -> ColorRamp.through(Color.WHITE, color, color, color.withAlpha(0)))
            .toList();

    private final Pool<Rocket> rockets = addComponent(new Pool<>(Rocket::new));

    Fireworks() {
        addComponent(new Countdown(0.6)).timeout().connect(this::launch);
        addComponent(new ActionTrigger(StandardActions.FIRE, 0.15)).triggered().connect(_ -> launch());
    }

    private void launch() {
        rockets.spawn(system(RandomSource.class).nextDouble(120, 520), 480);
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.text("Hold Space for more", 12, 12);
    }

    static final class Rocket extends Node2D {
        private final Velocity velocity = addComponent(new Velocity(0, 0));
        private final Particles trail = addComponent(new Particles(100)
                .inWorldSpace()
                .lifetime(0.3, 0.5)
                .speed(0, 25)
                .size(4, 1)
                .colors(SMOKE));
        final Particles bloom = addComponent(
                ComponentSlot.named("bloom"),
                new Particles(600)
                        .lifetime(0.8, 1.5)
                        .speed(20, 240)
                        .drag(1.8)
                        .gravity(0, 70)
                        .size(5, 2)
                        .round()
                        .blend(Blend.ADD));

        Rocket() {
            addComponent(Countdown.once(0.9)).timeout().connect(this::explode);
            bloom.emptied().connect(this::queueFree);
        }

        @Override
        protected void onAdd() {
            RandomSource random = system(RandomSource.class);
            velocity.set(random.nextDouble(-50, 50), random.nextDouble(-400, -260));
            trail.rate(180);
        }

        private void explode() {
            velocity.set(0, 0);
            trail.rate(0);
            bloom.colors(system(RandomSource.class).pick(BLOOMS)).burst(600);
        }
    }

    public static Game game() {
        return Game.of(Fireworks::new).caption("Fireworks");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
