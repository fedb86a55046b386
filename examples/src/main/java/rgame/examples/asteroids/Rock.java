package rgame.examples.asteroids;

import java.util.ArrayList;
import java.util.List;
import rgame.api.asset.Assets;
import rgame.api.audio.Audio;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;
import rgame.api.math.Trig;
import rgame.examples.shell.Shell;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.scene.StateHash;
import rgame.scene.collision.CircleCollider;
import rgame.scene.motion.ScreenWrap;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Sprite;

/** A pooled rock. A hit splits it into two of the next size down. */
final class Rock extends Node2D {
    static final int LARGE = 2;
    static final double MARGIN = 50;

    private static final List<String> SIZES = List.of("small", "medium", "large");
    private static final double[] RADII = {15, 28, 52};
    private static final int SHAPES = 3;

    private final Space space;
    private final Sprite sprite = addComponent(new Sprite("sprites/rock-large-0.png"));
    private final Velocity velocity = addComponent(new Velocity());
    private final CircleCollider body = addComponent(new CircleCollider(RADII[LARGE], Asteroids.ROCKS));
    private final List<Image> pictures = new ArrayList<>();
    private int size;
    private double pace;

    Rock(Space space) {
        this.space = space;
        addComponent(new ScreenWrap(MARGIN));
        body.touching(Asteroids.SHOTS, Asteroids.SHIP);
        Assets assets = space.system(Assets.class);
        for (int i = 0; i < SIZES.size() * SHAPES; i++) {
            pictures.add(assets.image("sprites/rock-" + SIZES.get(i / SHAPES) + "-" + i % SHAPES + ".png")
                    .withFilter(Filter.LINEAR));
        }
    }

    /** Sends it off at a slant, so that it cannot hide along an edge. Smaller rocks are faster. */
    void launch(int newSize, double newPace) {
        size = newSize;
        pace = newPace;
        RandomSource random = system(RandomSource.class);
        double heading = (random.nextInt(4) + random.nextDouble(0.25, 0.75)) * Math.PI / 2;
        double speed = pace * (110 - 28 * size) * random.nextDouble(0.8, 1.2);
        velocity.set(speed * Trig.cos(heading), speed * Trig.sin(heading));
        velocity.setSpin(random.nextDouble(-0.9, 0.9));
        body.setRadius(RADII[size]);
        sprite.setImage(pictures.get(size * SHAPES + random.nextInt(SHAPES)));
    }

    void shatter() {
        space.onRockBroken(size);
        space.explode(this, size);
        system(Audio.class)
                .sound("crack")
                .play(0.6 + 0.2 * size, 1.5 - 0.35 * size, Math.clamp(x() / Shell.WIDTH - 0.5, -0.5, 0.5));
        for (int i = 0; i < 2 && size > 0; i++) {
            space.rocks.spawn(x(), y()).launch(size - 1, pace);
        }
        queueFree();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(size);
    }
}
