package rgame.bench.sprites;

import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.FrameWorkload;
import rgame.bench.harness.Pictures;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.harness.Workload;
import rgame.bench.peer.GdxHost;
import rgame.bench.sprites.SpriteScene.Style;
import rgame.launcher.GameDriver;

/** A tick and a frame of sprite nodes, beside Scene2D. */
@State(Scope.Thread)
public class SpritesBenchmark extends FrameWorkload {
    private static final String SCENE2D = "libGDX Scene2D";

    public SpritesBenchmark() {
        super(SpriteScene.WIDTH, SpriteScene.HEIGHT);
    }

    @SameWork
    public static void picturesMatch() {
        var work = new SpritesBenchmark();
        work.scale = 0.1;
        requireSamePicture("sprites.nodes", SpriteScene.nodes(work));
        requireSamePicture("sprites.nodes/hooks", SpriteScene.nodes(work).in(Style.HOOKS));
        requireSamePicture("sprites.nodes/y-sorted", SpriteScene.nodes(work).in(Style.Y_SORTED));
        requireSamePicture("sprites.split", SpriteScene.split(work));
        requireSamePicture("sprites.world", SpriteScene.world(work));
        requireSamePicture("sprites.mixed", SpriteScene.mixed(work));
    }

    @Benchmark
    @Row("sprites.nodes")
    public void nodes() {
        ourFrame(SpriteScene::nodes, "null");
    }

    @Benchmark
    @Row(value = "sprites.nodes", peer = SCENE2D)
    public void nodesPeer() {
        peerFrame(SpriteScene::nodes, false, true);
    }

    @Benchmark
    @Row("sprites.nodes/hooks")
    public void hooks() {
        ourFrame(work -> SpriteScene.nodes(work).in(Style.HOOKS), "null");
    }

    @Benchmark
    @Row(value = "sprites.nodes/hooks", peer = SCENE2D)
    public void hooksPeer() {
        peerFrame(work -> SpriteScene.nodes(work).in(Style.HOOKS), false, true);
    }

    @Benchmark
    @Row("sprites.nodes/y-sorted")
    public void ySorted() {
        ourFrame(work -> SpriteScene.nodes(work).in(Style.Y_SORTED), "null");
    }

    @Benchmark
    @Row(value = "sprites.nodes/y-sorted", peer = SCENE2D)
    public void ySortedPeer() {
        peerFrame(work -> SpriteScene.nodes(work).in(Style.Y_SORTED), false, true);
    }

    @Benchmark
    @Row("sprites.nodes/gl")
    public void nodesGl() {
        ourFrame(SpriteScene::nodes, "gl");
    }

    @Benchmark
    @Row("sprites.nodes/vulkan")
    public void nodesVulkan() {
        ourFrame(SpriteScene::nodes, "vulkan");
    }

    @Benchmark
    @Row(
            value = {"sprites.nodes/gl", "sprites.nodes/vulkan"},
            peer = SCENE2D)
    public void nodesGlPeer() {
        peerFrame(SpriteScene::nodes, true, true);
    }

    @Benchmark
    @Row("sprites.split")
    public void split() {
        ourFrame(SpriteScene::split, "null");
    }

    @Benchmark
    @Row(value = "sprites.split", peer = SCENE2D)
    public void splitPeer() {
        peerFrame(SpriteScene::split, false, true);
    }

    @Benchmark
    @Row("sprites.split/gl")
    public void splitGl() {
        ourFrame(SpriteScene::split, "gl");
    }

    @Benchmark
    @Row("sprites.split/vulkan")
    public void splitVulkan() {
        ourFrame(SpriteScene::split, "vulkan");
    }

    @Benchmark
    @Row(
            value = {"sprites.split/gl", "sprites.split/vulkan"},
            peer = SCENE2D)
    public void splitGlPeer() {
        peerFrame(SpriteScene::split, true, true);
    }

    @Benchmark
    @Row("sprites.world")
    public void world() {
        ourFrame(SpriteScene::world, "null");
    }

    @Benchmark
    @Row(value = "sprites.world", peer = SCENE2D)
    public void worldPeer() {
        peerFrame(SpriteScene::world, false, true);
    }

    @Benchmark
    @Row("sprites.world/gl")
    public void worldGl() {
        ourFrame(SpriteScene::world, "gl");
    }

    @Benchmark
    @Row("sprites.world/vulkan")
    public void worldVulkan() {
        ourFrame(SpriteScene::world, "vulkan");
    }

    @Benchmark
    @Row(
            value = {"sprites.world/gl", "sprites.world/vulkan"},
            peer = SCENE2D)
    public void worldGlPeer() {
        peerFrame(SpriteScene::world, true, true);
    }

    @Benchmark
    @Row({"sprites.mixed", "sprites.mixed/packed"})
    public void mixed() {
        ourFrame(SpriteScene::mixed, "gl");
    }

    @Benchmark
    @Row("sprites.mixed/vulkan")
    public void mixedVulkan() {
        ourFrame(SpriteScene::mixed, "vulkan");
    }

    @Benchmark
    @Row(
            value = {"sprites.mixed", "sprites.mixed/vulkan"},
            peer = SCENE2D + ", loose images")
    public void mixedPeer() {
        peerFrame(SpriteScene::mixed, true, false);
    }

    @Benchmark
    @Row(value = "sprites.mixed/packed", peer = SCENE2D + ", one atlas")
    public void mixedPackedPeer() {
        peerFrame(SpriteScene::mixed, true, true);
    }

    private void ourFrame(Function<Workload, SpriteScene> scene, String backend) {
        ourFrame(backend, _ -> OurSprites.start(scene.apply(this), backend));
    }

    private void peerFrame(Function<Workload, SpriteScene> scene, boolean device, boolean packed) {
        peerFrame(device, host -> new GdxSprites(scene.apply(this), host, packed)::frame);
    }

    private static void requireSamePicture(String name, SpriteScene scene) {
        int ticks = 20;
        Pixels ourPicture;
        try (GameDriver driver = OurSprites.start(scene, "gl")) {
            ourPicture = driver.step(ticks - 1).screenshot();
        }
        try (GdxHost host = GdxHost.onOpenGl(SpriteScene.WIDTH, SpriteScene.HEIGHT)) {
            var sprites = new GdxSprites(scene, host, true);
            for (int i = 0; i < ticks; i++) {
                sprites.frame();
            }
            // The two round the edges of small turned sprites a little differently.
            Pictures.requireSame(name, ourPicture, host.screenshot(), 0.03);
        }
    }
}
