package rgame.bench.tiles;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.FrameWorkload;
import rgame.bench.harness.Pictures;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.peer.GdxHost;
import rgame.launcher.GameDriver;

/** A tick and a frame of a scrolling map, beside both of libGDX's renderers. */
@State(Scope.Thread)
public class ScrollBenchmark extends FrameWorkload {
    private static final String PLAIN = "libGDX OrthogonalTiledMapRenderer";
    private static final String CACHED = "libGDX OrthoCachedTiledMapRenderer";

    public ScrollBenchmark() {
        super(BigMap.WIDTH, BigMap.HEIGHT);
    }

    @SameWork
    public static void picturesMatch() {
        var work = new ScrollBenchmark();
        work.scale = 0.1;
        int frames = 5;
        try (var map = new BigMap(work, "zlib")) {
            Pixels ourPicture;
            try (GameDriver driver = OurTiles.start(map, "gl")) {
                ourPicture = driver.step(frames).screenshot();
            }
            for (boolean cached : new boolean[] {false, true}) {
                try (GdxHost host = GdxHost.onOpenGl(BigMap.WIDTH, BigMap.HEIGHT)) {
                    var tiles = new GdxTiles(map, host, cached);
                    for (int i = 0; i < frames; i++) {
                        tiles.frame();
                    }
                    Pictures.requireSame("tiles.scroll", ourPicture, host.screenshot(), 0.001);
                }
            }
        }
    }

    @Benchmark
    @Row({"tiles.scroll", "tiles.scroll/plain"})
    public void scroll() {
        ourFrame("null", this::start);
    }

    @Benchmark
    @Row(
            value = {"tiles.scroll", "tiles.scroll/plain"},
            peer = PLAIN)
    public void scrollPlainPeer() {
        peerFrame(false, false);
    }

    @Benchmark
    @Row(value = "tiles.scroll", peer = CACHED)
    public void scrollCachedPeer() {
        peerFrame(false, true);
    }

    @Benchmark
    @Row("tiles.scroll/gl")
    public void scrollGl() {
        ourFrame("gl", this::start);
    }

    @Benchmark
    @Row("tiles.scroll/vulkan")
    public void scrollVulkan() {
        ourFrame("vulkan", this::start);
    }

    @Benchmark
    @Row(
            value = {"tiles.scroll/gl", "tiles.scroll/vulkan"},
            peer = PLAIN)
    public void scrollGlPlainPeer() {
        peerFrame(true, false);
    }

    @Benchmark
    @Row(
            value = {"tiles.scroll/gl", "tiles.scroll/vulkan"},
            peer = CACHED)
    public void scrollGlCachedPeer() {
        peerFrame(true, true);
    }

    private GameDriver start(String backend) {
        try (var map = new BigMap(this, "csv")) {
            return OurTiles.start(map, backend);
        }
    }

    private void peerFrame(boolean device, boolean cached) {
        peerFrame(device, host -> {
            try (var map = new BigMap(this, "csv")) {
                return new GdxTiles(map, host, cached)::frame;
            }
        });
    }
}
