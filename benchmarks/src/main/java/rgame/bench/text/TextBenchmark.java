package rgame.bench.text;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.FrameWorkload;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.peer.GdxHost;
import rgame.launcher.GameDriver;
import rgame.scene.i18n.Text;

/**
 * A tick and a frame of 2,000 labels, a tenth of them changing. In the plain row neither side has a node for each
 * label, as a {@code BitmapFontCache} is none; in {@code /nodes} both have.
 */
@State(Scope.Thread)
public class TextBenchmark extends FrameWorkload {
    private static final String FONT_CACHE = "libGDX BitmapFontCache";

    public TextBenchmark() {
        super(LabelScene.WIDTH, LabelScene.HEIGHT);
    }

    /** The peer's glyphs are hinted bitmaps, so the pictures agree in their text and their ink, not pixel for pixel. */
    @SameWork
    public static void labelsMatch() {
        var work = new TextBenchmark();
        work.scale = 0.05;
        for (boolean nodes : new boolean[] {false, true}) requireSameLabels(LabelScene.of(work), nodes);
    }

    @Benchmark
    @Row("text.labels")
    public void labels() {
        ourFrame(false, "null");
    }

    @Benchmark
    @Row(value = "text.labels", peer = FONT_CACHE)
    public void labelsPeer() {
        peerFrame(false, false);
    }

    @Benchmark
    @Row("text.labels/nodes")
    public void nodes() {
        ourFrame(true, "null");
    }

    @Benchmark
    @Row(value = "text.labels/nodes", peer = "libGDX Scene2D Label")
    public void nodesPeer() {
        peerFrame(true, false);
    }

    @Benchmark
    @Row("text.labels/gl")
    public void labelsGl() {
        ourFrame(false, "gl");
    }

    @Benchmark
    @Row("text.labels/vulkan")
    public void labelsVulkan() {
        ourFrame(false, "vulkan");
    }

    @Benchmark
    @Row(
            value = {"text.labels/gl", "text.labels/vulkan"},
            peer = FONT_CACHE)
    public void labelsGlPeer() {
        peerFrame(false, true);
    }

    private void ourFrame(boolean nodes, String backend) {
        ourFrame(
                backend,
                _ -> OurLabels.start(LabelScene.of(this), nodes, backend).step(LabelScene.CHANGE_EVERY));
    }

    private void peerFrame(boolean actors, boolean device) {
        peerFrame(device, host -> {
            var labels = new GdxLabels(LabelScene.of(this), host, actors);
            for (int i = 0; i < LabelScene.CHANGE_EVERY; i++) labels.frame();
            return labels::frame;
        });
    }

    private static void requireSameLabels(LabelScene scene, boolean nodes) {
        int frames = 15;
        String[] ourTexts;
        double ourInk;
        try (GameDriver driver = OurLabels.start(scene, nodes, "gl")) {
            ourInk = ink(driver.step(frames).screenshot());
            ourTexts = Arrays.stream(((OurLabels) driver.root()).texts)
                    .map(Text::toString)
                    .toArray(String[]::new);
            int glyphs = String.join("", ourTexts).replace(" ", "").length();
            require(
                    driver.lastFrame().quads() == glyphs,
                    "we drew " + driver.lastFrame().quads() + " of " + glyphs);
        }
        try (GdxHost host = GdxHost.onOpenGl(LabelScene.WIDTH, LabelScene.HEIGHT)) {
            var labels = new GdxLabels(scene, host, nodes);
            for (int i = 0; i < frames; i++) labels.frame();
            for (int i = 0; i < ourTexts.length; i++) {
                require(ourTexts[i].equals(labels.shown(i)), ourTexts[i] + " is " + labels.shown(i) + " in the peer's");
            }
            double share = ourInk / ink(host.screenshot());
            require(Math.abs(share - 1) < 0.15, "our picture has " + share + " times the peer's ink");
        }
    }

    private static double ink(Pixels picture) {
        return Arrays.stream(picture.packed())
                .mapToDouble(pixel -> (pixel >>> 24) - GdxHost.BACKGROUND.red())
                .sum();
    }

    private static void require(boolean condition, String problem) {
        if (!condition) throw new IllegalStateException("text.labels: " + problem);
    }
}
