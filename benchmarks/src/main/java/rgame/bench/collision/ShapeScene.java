package rgame.bench.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import rgame.bench.harness.Workload;

/** Circles and upright boxes, half of each, that drift through each other and turn back every two seconds. */
record ShapeScene(List<Start> shapes) {
    static final double DT = 1.0 / 60;
    static final int TICKS_BETWEEN_TURNS = 120;

    /** The physics engines are tuned for things about a metre across. */
    static final double PIXELS_PER_METRE = 16;

    /** One shape as it starts, in pixels. A circle's width is its diameter. */
    record Start(boolean round, double x, double y, double width, double height, double vx, double vy) {}

    /** 10,000 shapes of 8 to 24 pixels, each touching about one other. */
    static ShapeScene even(Workload work) {
        return scatter(work, 10_000, 32, 0, 120);
    }

    /** The same, with one in a hundred up to 40 times as large. */
    static ShapeScene mixed(Workload work) {
        return scatter(work, 10_000, 32, 0.01, 120);
    }

    /** 2,000 slow shapes in a heap, each touching about twenty others. */
    static ShapeScene crowd(Workload work) {
        return scatter(work, 2_000, 6, 0, 20);
    }

    /** The distance between two shapes at a time before the first turn; negative if they overlap. */
    double gap(int one, int other, double seconds) {
        Start a = shapes.get(one);
        Start b = shapes.get(other);
        double x = Math.abs(a.x - b.x + (a.vx - b.vx) * seconds);
        double y = Math.abs(a.y - b.y + (a.vy - b.vy) * seconds);
        double radius = 0;
        for (Start each : List.of(a, b)) {
            if (each.round) {
                radius += each.width / 2;
            } else {
                x -= each.width / 2;
                y -= each.height / 2;
            }
        }
        return (x > 0 && y > 0 ? Math.hypot(x, y) : Math.max(x, y)) - radius;
    }

    private static ShapeScene scatter(Workload work, int size, double spacing, double giants, double speed) {
        var random = new Random(work.seed);
        int count = work.scaled(size);
        double side = spacing * Math.sqrt(count);
        var shapes = new ArrayList<Start>();
        for (int i = 0; i < count; i++) {
            double scale = random.nextDouble() < giants ? random.nextDouble(4, 40) : 1;
            shapes.add(new Start(
                    random.nextBoolean(),
                    random.nextDouble(side),
                    random.nextDouble(side),
                    scale * random.nextDouble(8, 24),
                    scale * random.nextDouble(8, 24),
                    random.nextDouble(-speed, speed),
                    random.nextDouble(-speed, speed)));
        }
        return new ShapeScene(shapes);
    }
}
