package rgame.bench.sprites;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import rgame.api.asset.Assets;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.FrameWorkload;
import rgame.bench.harness.Pictures;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.peer.GdxHost;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.sprite.SpriteField;

/**
 * A tick and a frame of a million moving sprites in one {@link SpriteField}, beside {@code SpriteBatch} fed from plain
 * arrays. All are in view.
 */
@State(Scope.Thread)
public class BulkBenchmark extends FrameWorkload {
    private static final String SPRITE_BATCH = "libGDX SpriteBatch";

    public BulkBenchmark() {
        super(SpriteScene.WIDTH, SpriteScene.HEIGHT);
    }

    @SameWork
    public static void picturesMatch() {
        var work = new BulkBenchmark();
        work.scale = 0.01;
        for (boolean spinning : new boolean[] {false, true}) {
            Pixels ourPicture;
            try (GameDriver driver = start(SpriteScene.bulk(work), spinning, "gl")) {
                ourPicture = driver.step(20).screenshot();
            }
            try (GdxHost host = GdxHost.onOpenGl(SpriteScene.WIDTH, SpriteScene.HEIGHT)) {
                var sprites = new Peer(SpriteScene.bulk(work), spinning, host);
                for (int i = 0; i < 20; i++) sprites.frame();
                Pictures.requireSame("sprites.bulk", ourPicture, host.screenshot(), 0.03);
            }
        }
    }

    @Benchmark
    @Row("sprites.bulk")
    public void moving() {
        ourFrame(false, "null");
    }

    @Benchmark
    @Row(value = "sprites.bulk", peer = SPRITE_BATCH)
    public void movingPeer() {
        peerFrame(false, false);
    }

    @Benchmark
    @Row("sprites.bulk/spinning")
    public void spinning() {
        ourFrame(true, "null");
    }

    @Benchmark
    @Row(value = "sprites.bulk/spinning", peer = SPRITE_BATCH)
    public void spinningPeer() {
        peerFrame(true, false);
    }

    @Benchmark
    @Row("sprites.bulk/gl")
    public void movingGl() {
        ourFrame(false, "gl");
    }

    @Benchmark
    @Row("sprites.bulk/vulkan")
    public void movingVulkan() {
        ourFrame(false, "vulkan");
    }

    @Benchmark
    @Row(
            value = {"sprites.bulk/gl", "sprites.bulk/vulkan"},
            peer = SPRITE_BATCH)
    public void movingGlPeer() {
        peerFrame(false, true);
    }

    private void ourFrame(boolean spinning, String backend) {
        ourFrame(backend, _ -> start(SpriteScene.bulk(this), spinning, backend));
    }

    private void peerFrame(boolean spinning, boolean device) {
        peerFrame(device, host -> new Peer(SpriteScene.bulk(this), spinning, host)::frame);
    }

    private static GameDriver start(SpriteScene scene, boolean spinning, String backend) {
        Game game =
                Game.of(Node2D::new).size(SpriteScene.WIDTH, SpriteScene.HEIGHT).clearColor(GdxHost.BACKGROUND);
        GameDriver driver = GameDriver.start(game, "--backend", backend);
        Image image =
                driver.system(Assets.class).createImage("sprite", scene.images().getFirst());
        SpriteField field = driver.root().addNode(new Swarm(image));
        for (SpriteScene.Start start : scene.sprites()) {
            int index = field.add(start.x(), start.y());
            field.setVelocity(index, start.vx(), start.vy());
            if (spinning) field.setSpin(index, start.spin());
        }
        return driver;
    }

    private static final class Swarm extends SpriteField {
        private int tick;

        Swarm(Image image) {
            super(image);
        }

        @Override
        protected void onUpdate(double dt) {
            if (++tick % SpriteScene.TICKS_BETWEEN_TURNS != 0) return;
            for (int i = 0; i < count(); i++) setVelocity(i, -vx(i), -vy(i));
        }
    }

    private static final class Peer {
        private static final float DT = 1f / 60;

        /** Of the default size: the largest that libGDX allows measured no faster. */
        private final SpriteBatch batch;

        private final GdxHost host;
        private final TextureRegion region;
        private final boolean spinning;
        private final float[] x;
        private final float[] y;
        private final float[] vx;
        private final float[] vy;
        private final float[] degrees;
        private final float[] spin;
        private int tick;

        Peer(SpriteScene scene, boolean spinning, GdxHost host) {
            this.host = host;
            this.spinning = spinning;
            Texture texture = GdxHost.texture(scene.images().getFirst());
            region = new TextureRegion(texture);
            region.flip(false, true);
            var camera = new OrthographicCamera();
            camera.setToOrtho(true, SpriteScene.WIDTH, SpriteScene.HEIGHT);
            batch = new SpriteBatch();
            batch.setProjectionMatrix(camera.combined);
            List<SpriteScene.Start> starts = scene.sprites();
            x = new float[starts.size()];
            y = new float[x.length];
            vx = new float[x.length];
            vy = new float[x.length];
            degrees = new float[x.length];
            spin = new float[x.length];
            for (int i = 0; i < x.length; i++) {
                x[i] = starts.get(i).x() - region.getRegionWidth() / 2f;
                y[i] = starts.get(i).y() - region.getRegionHeight() / 2f;
                vx[i] = (float) starts.get(i).vx();
                vy[i] = (float) starts.get(i).vy();
                spin[i] = (float) Math.toDegrees(starts.get(i).spin());
            }
        }

        void frame() {
            for (int i = 0; i < x.length; i++) x[i] += vx[i] * DT;
            for (int i = 0; i < x.length; i++) y[i] += vy[i] * DT;
            if (++tick % SpriteScene.TICKS_BETWEEN_TURNS == 0) {
                for (int i = 0; i < x.length; i++) {
                    vx[i] = -vx[i];
                    vy[i] = -vy[i];
                }
            }
            host.beginFrame();
            batch.begin();
            if (spinning) {
                drawSpinning(region.getRegionWidth());
            } else {
                draw(region.getRegionWidth());
            }
            batch.end();
            host.endFrame();
        }

        private void draw(float side) {
            for (int i = 0; i < x.length; i++) batch.draw(region, x[i], y[i], side, side);
        }

        private void drawSpinning(float side) {
            for (int i = 0; i < x.length; i++) degrees[i] += spin[i] * DT;
            for (int i = 0; i < x.length; i++) {
                batch.draw(region, x[i], y[i], side / 2, side / 2, side, side, 1, 1, degrees[i]);
            }
        }
    }
}
