package rgame.bench.tiles;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.Allocation;
import rgame.bench.harness.Pictures;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.harness.Workload;
import rgame.bench.peer.GdxHost;
import rgame.launcher.GameDriver;

/** A tick and a frame of a scrolling map, beside both of libGDX's renderers. The first call loads the map. */
@State(Scope.Thread)
public class ScrollBenchmark extends Workload {
    private static final String PLAIN = "libGDX OrthogonalTiledMapRenderer";
    private static final String CACHED = "libGDX OrthoCachedTiledMapRenderer";

    private @Nullable GameDriver ours;
    private @Nullable GdxTiles peer;
    private boolean onDevice;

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
        ourFrame("null");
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
        ourFrame("gl");
    }

    @Benchmark
    @Row("tiles.scroll/vulkan")
    public void scrollVulkan() {
        ourFrame("vulkan");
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

    @TearDown
    public void stop() {
        GameDriver driver = ours;
        if (driver != null) {
            if (!onDevice) {
                Allocation.count(() -> driver.tick().draw(0.5));
            }
            driver.close();
        }
    }

    private void ourFrame(String backend) {
        if (ours == null) {
            try (var map = new BigMap(this, "csv")) {
                ours = OurTiles.start(map, backend);
            }
            onDevice = !backend.equals("null");
            System.gc();
        }
        ours.tick().draw(0.5);
    }

    private void peerFrame(boolean device, boolean cached) {
        if (peer == null) {
            GdxHost host = device
                    ? GdxHost.onOpenGl(BigMap.WIDTH, BigMap.HEIGHT)
                    : GdxHost.withoutDevice(BigMap.WIDTH, BigMap.HEIGHT);
            try (var map = new BigMap(this, "csv")) {
                peer = new GdxTiles(map, host, cached);
            }
            System.gc();
        }
        peer.frame();
    }
}
