package rgame.bench.sprites;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.bench.harness.Workload;

/**
 * What both sides of a sprite benchmark build.
 *
 * @param sprites where each starts and how it moves
 * @param images the pictures, each square
 * @param moving whether the sprites move; if not, the camera does
 * @param split whether there are four cameras
 * @param extent how many screens the world is wide and high
 * @param style how the game is written
 */
record SpriteScene(
        List<Start> sprites, List<Pixels> images, boolean moving, boolean split, double extent, Style style) {
    /** How the game is written. */
    enum Style {
        /** Plain nodes with components. */
        COMPONENTS,
        /** A class of node that moves and draws in its own hooks. */
        HOOKS,
        /** Components, drawn from the top of the screen down. */
        Y_SORTED
    }

    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    /** Everything turns back this often, so that nothing ever drifts out of view and makes the work lighter. */
    static final int TICKS_BETWEEN_TURNS = 240;

    /** Each of the four cameras sees 64% of the scene, from one of its corners. */
    static final double SPLIT_ZOOM = 0.625;

    private static final double TOP_SPEED = 10;
    private static final int MARGIN = 50;

    record Start(int image, int x, int y, double vx, double vy, double spin) {}

    static SpriteScene nodes(Workload work) {
        return of(work, 100_000, 8, 8, true, false, 1);
    }

    static SpriteScene split(Workload work) {
        return of(work, 100_000, 8, 8, true, true, 1);
    }

    static SpriteScene world(Workload work) {
        return of(work, 200_000, 8, 16, false, false, 10);
    }

    static SpriteScene mixed(Workload work) {
        return of(work, 20_000, 64, 16, true, false, 1);
    }

    static SpriteScene bulk(Workload work) {
        return of(work, 1_000_000, 1, 4, true, false, 1);
    }

    SpriteScene in(Style other) {
        return new SpriteScene(sprites, images, moving, split, extent, other);
    }

    int views() {
        return split ? 4 : 1;
    }

    double zoom() {
        return split ? SPLIT_ZOOM : 1;
    }

    double cameraX(int view, int tick) {
        return split ? (view % 2 == 0 ? 512 : 768) : centre(WIDTH, Math.cos(tick * 0.002));
    }

    double cameraY(int view, int tick) {
        return split ? (view < 2 ? 288 : 432) : centre(HEIGHT, Math.sin(tick * 0.002));
    }

    private double centre(int size, double swing) {
        return Math.rint(size * (extent + (extent - 1) * 0.8 * swing) / 2);
    }

    private static SpriteScene of(
            Workload work, int count, int imageCount, int side, boolean moving, boolean split, double extent) {
        var random = new SplittableRandom(work.seed);
        List<Start> sprites = IntStream.range(0, work.scaled(count))
                .mapToObj(i -> new Start(
                        i % imageCount,
                        random.nextInt(MARGIN, (int) (WIDTH * extent) - MARGIN),
                        random.nextInt(MARGIN, (int) (HEIGHT * extent) - MARGIN),
                        random.nextDouble(-TOP_SPEED, TOP_SPEED),
                        random.nextDouble(-TOP_SPEED, TOP_SPEED),
                        random.nextDouble(-3, 3)))
                .toList();
        List<Pixels> images = IntStream.range(0, imageCount)
                .mapToObj(_ -> image(side, random))
                .toList();
        return new SpriteScene(sprites, images, moving, split, extent, Style.COMPONENTS);
    }

    /** A square with one clear quarter, so that a wrong turn or flip shows. */
    private static Pixels image(int side, SplittableRandom random) {
        var pixels = new Pixels(side, side).fill(new Color(random.nextInt() | 255));
        for (int i = 0; i < side * side / 4; i++) {
            pixels.set(i % (side / 2), i / (side / 2), Color.TRANSPARENT);
        }
        return pixels;
    }
}
