package rgame.bench.particles;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.ParticleEffect;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Array;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.FrameWorkload;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.peer.GdxHost;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;

/**
 * A tick and a frame of a fountain of about 100,000 live, textured particles, beside libGDX's {@code ParticleEffect}.
 * They live one to two seconds, fall, shrink and fade from yellow to red, and all stay in view.
 */
@State(Scope.Thread)
public class ParticlesBenchmark extends FrameWorkload {
    private static final String PARTICLE_EFFECT = "libGDX ParticleEffect";
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int SOURCE_Y = 320;
    private static final double MEAN_LIFETIME = 1.5;
    private static final int GRAVITY = 40;

    /** Long enough for births and deaths to balance. */
    private static final int SETTLING_TICKS = 150;

    public ParticlesBenchmark() {
        super(WIDTH, HEIGHT);
    }

    /** The two roll different dice, so this compares how many are alive and how much of the screen they cover. */
    @SameWork
    public static void fountainsMatch() {
        var work = new ParticlesBenchmark();
        work.scale = 0.1;
        double[] ourFigures;
        try (GameDriver driver = work.start("gl")) {
            ourFigures = new double[] {
                driver.root().requireComponent(Particles.class).count(), covered(driver.screenshot())
            };
        }
        try (GdxHost host = GdxHost.onOpenGl(WIDTH, HEIGHT)) {
            var fountain = work.new Peer(host);
            fountain.frame();
            double[] peerFigures = {fountain.emitter.getActiveCount(), covered(host.screenshot())};
            for (int i = 0; i < 2; i++) {
                if (!(Math.abs(ourFigures[i] / peerFigures[i] - 1) < 0.05)) {
                    throw new IllegalStateException("particles: our count and covered pixels are "
                            + Arrays.toString(ourFigures) + ", the peer's " + Arrays.toString(peerFigures));
                }
            }
        }
    }

    @Benchmark
    @Row("particles")
    public void fountain() {
        ourFrame("null", this::start);
    }

    @Benchmark
    @Row(value = "particles", peer = PARTICLE_EFFECT)
    public void fountainPeer() {
        peerFrame(false, host -> new Peer(host)::frame);
    }

    @Benchmark
    @Row("particles/gl")
    public void fountainGl() {
        ourFrame("gl", this::start);
    }

    @Benchmark
    @Row("particles/vulkan")
    public void fountainVulkan() {
        ourFrame("vulkan", this::start);
    }

    @Benchmark
    @Row(
            value = {"particles/gl", "particles/vulkan"},
            peer = PARTICLE_EFFECT)
    public void fountainGlPeer() {
        peerFrame(true, host -> new Peer(host)::frame);
    }

    private GameDriver start(String backend) {
        Game game = Game.of(() -> new Node2D(WIDTH / 2.0, SOURCE_Y))
                .size(WIDTH, HEIGHT)
                .clearColor(GdxHost.BACKGROUND)
                .seed(seed);
        GameDriver driver = GameDriver.start(game, "--backend", backend);
        driver.root()
                .addComponent(new Particles(scaled(110_000))
                        .image(driver.system(Assets.class).createImage("spark", spark()))
                        .rate(scaled(100_000) / MEAN_LIFETIME)
                        .lifetime(1, 2)
                        .speed(30, 150)
                        .gravity(0, GRAVITY)
                        .size(6, 2)
                        .colors(new ColorRamp(Color.YELLOW, Color.RED.withAlpha(0))));
        for (int i = 0; i < SETTLING_TICKS; i++) driver.tick();
        return driver;
    }

    private static Pixels spark() {
        return new Pixels(8, 8).fill(Color.WHITE);
    }

    private static long covered(Pixels picture) {
        int[] pixels = picture.packed();
        return Arrays.stream(pixels).filter(pixel -> pixel != pixels[0]).count();
    }

    private final class Peer {
        private static final float DT = 1f / 60;

        private final GdxHost host;
        private final SpriteBatch batch = new SpriteBatch();
        private final ParticleEffect effect = new ParticleEffect();
        private final ParticleEmitter emitter = new ParticleEmitter();

        Peer(GdxHost host) {
            this.host = host;
            MathUtils.random.setSeed(seed);
            var camera = new OrthographicCamera();
            camera.setToOrtho(true, WIDTH, HEIGHT);
            batch.setProjectionMatrix(camera.combined);
            emitter.setMaxParticleCount(scaled(110_000));
            emitter.setSprites(Array.with(new Sprite(GdxHost.texture(spark()))));
            emitter.setContinuous(true);
            emitter.setAdditive(false);
            emitter.getDuration().setLow(1e9f);
            emitter.getEmission().setHigh((float) (scaled(100_000) / MEAN_LIFETIME));
            emitter.getLife().setHigh(1000, 2000);
            ((ParticleEmitter.IndependentScaledNumericValue) emitter.getLife()).setIndependent(true);
            emitter.getVelocity().setActive(true);
            emitter.getVelocity().setHigh(30, 150);
            emitter.getAngle().setActive(true);
            emitter.getAngle().setHigh(0, 360);
            // libGDX's gravity is a speed along a particle's life, not an acceleration.
            ramp(emitter.getGravity(), 0, (float) (GRAVITY * MEAN_LIFETIME));
            ramp(emitter.getXScale(), 6, 2);
            ramp(emitter.getTransparency(), 1, 0);
            emitter.getTint().setTimeline(new float[] {0, 1});
            emitter.getTint().setColors(new float[] {1, 1, 0, 1, 0, 0});
            effect.getEmitters().add(emitter);
            effect.setPosition(WIDTH / 2f, SOURCE_Y);
            effect.start();
            for (int i = 0; i < SETTLING_TICKS; i++) effect.update(DT);
        }

        private static void ramp(ParticleEmitter.ScaledNumericValue value, float atBirth, float atDeath) {
            value.setActive(true);
            value.setLow(atBirth);
            value.setHigh(atDeath);
            value.setTimeline(new float[] {0, 1});
            value.setScaling(new float[] {0, 1});
        }

        void frame() {
            host.beginFrame();
            batch.begin();
            effect.draw(batch, DT);
            batch.end();
            host.endFrame();
        }
    }
}
