package rgame.examples.asteroids;

import rgame.api.audio.Audio;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.examples.shell.Puffs;
import rgame.examples.shell.Shell;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.RandomSource;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.Sprite;
import rgame.scene.world.World;

/** Stars and drifting rocks, seen through the shock-wave effect. By itself it is what moves behind the title. */
class Space extends Node2D {
    final Node2D field = addNode(new Node2D());
    final Pool<Rock> rocks = field.addComponent(new Pool<>(() -> new Rock(this)));
    private final Shockwave shockwave = addNode(new Shockwave());
    private final Puffs sparks = new Puffs(new Particles(900)
            .image("sprites/spark.png")
            .aligned()
            .speed(60, 460)
            .drag(2.6)
            .lifetime(0.35, 1.1)
            .size(44, 8)
            .colors(ColorRamp.through(
                    Color.WHITE, Color.hex("#ffb860"), Color.hex("#f05868"), Color.rgba(120, 40, 140, 0)))
            .blend(Blend.ADD));
    private final Puffs fire = new Puffs(new Particles(300)
            .image("sprites/glow.png")
            .speed(10, 130)
            .drag(3)
            .lifetime(0.3, 0.8)
            .size(50, 110)
            .colors(ColorRamp.through(
                    Color.rgba(255, 200, 130, 170), Color.rgba(230, 80, 60, 60), Color.rgba(90, 30, 120, 0)))
            .blend(Blend.ADD));
    private final int firstRocks;

    Space(int firstRocks) {
        this.firstRocks = firstRocks;
        addComponent(new World(Shell.WIDTH, Shell.HEIGHT));
        addComponent(new CollisionWorld());
        field.addComponent(new Sprite("space.jpg", Anchor.TOP_LEFT));
        field.addNode(fire).setZ(1);
        field.addNode(sparks).setZ(1);
    }

    @Override
    protected void onAdd() {
        rocks.reserve(32);
        RandomSource random = system(RandomSource.class);
        for (int i = 0; i < firstRocks; i++) {
            rocks.spawn(random.nextDouble(Shell.WIDTH), random.nextDouble(Shell.HEIGHT))
                    .launch(i % (Rock.LARGE + 1), 0.5);
        }
        system(Audio.class).playMusic("drift", 1);
    }

    /** Throws sparks from a node. From a strength of 1 up, it also sends a ripple through the picture. */
    final void explode(Node2D where, int strength) {
        fire.burst(where, 3 + 7 * strength);
        sparks.burst(where, 18 + 30 * strength);
        if (strength > 0) shockwave.start(where.x(), where.y(), strength);
    }

    /** Called as a rock is hit, before it splits. */
    void onRockBroken(int size) {}
}
