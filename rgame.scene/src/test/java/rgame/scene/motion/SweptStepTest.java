package rgame.scene.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.collision.Arena2D.WALL;
import static rgame.scene.collision.CollisionLayer.BOUNDS;
import static rgame.scene.collision.CollisionLayer.TILES;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import rgame.scene.collision.Arena2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;
import rgame.scene.world.Outline;

/** Steps at any speed through random levels, checked against plain geometry. */
class SweptStepTest {
    private static final int CELL = 16;
    private static final int CELLS = 20;
    private static final double DEPTH = 1e-5;

    /** Every blocker, as a convex polygon in world space. */
    private final List<double[]> solids = new ArrayList<>();

    private Arena2D level(Random random) {
        solids.clear();
        var cells = new GridWorld(CELLS, CELLS, CELL);
        var arena = new Arena2D(cells);
        List<CellShape> shapes = List.of(
                CellShape.FULL,
                CellShape.FULL,
                CellShape.slope(0, 1),
                CellShape.slope(0.5, 0),
                CellShape.slope(0.5, 1),
                CellShape.box(0.4, 0.1, 0.05, 0.7),
                CellShape.polygon(0.5, 0, 1, 0.5, 0.5, 1, 0, 0.5),
                CellShape.polygon(0, 0, 1, 0, 0.9, 1));
        for (int i = 0; i < 60; i++) {
            int column = random.nextInt(CELLS);
            int row = random.nextInt(2, CELLS);
            if (cells.isSolid(column, row)) continue;
            CellShape shape = shapes.get(random.nextInt(shapes.size()));
            cells.grid().set(column, row, shape);
            Outline outline = shape.outlines().getFirst();
            var points = new double[2 * outline.corners()];
            for (int corner = 0; corner < outline.corners(); corner++) {
                points[2 * corner] = (column + outline.x(corner)) * CELL;
                points[2 * corner + 1] = (row + outline.y(corner)) * CELL;
            }
            solids.add(points);
        }
        for (int i = 0; i < 12; i++) {
            var box = arena.add(
                    random.nextDouble(320),
                    random.nextDouble(60, 320),
                    new BoxCollider(random.nextDouble(0.1, 30), random.nextDouble(0.1, 30), WALL));
            solids.add(rectangle(box.left(), box.top(), box.right(), box.bottom()));
        }
        return arena;
    }

    private static double[] rectangle(double left, double top, double right, double bottom) {
        return new double[] {left, top, right, top, right, bottom, left, bottom};
    }

    /** Whether some edge of the first has all of the second on its outer side. */
    private static boolean separates(double[] first, double[] second) {
        for (int b = 0, a = first.length - 2; b < first.length; a = b, b += 2) {
            double outX = first[b + 1] - first[a + 1];
            double outY = first[a] - first[b];
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < second.length; i += 2) {
                least = Math.min(least, (second[i] - first[a]) * outX + (second[i + 1] - first[a + 1]) * outY);
            }
            if (least > -DEPTH * Math.hypot(outX, outY)) return true;
        }
        return false;
    }

    /** Whether the ground that a box would cover, moving along one axis, holds no blocker and lies in the world. */
    private boolean isClear(BoxCollider box, double dx, double dy) {
        double[] area = rectangle(
                box.left() + Math.min(dx, 0), box.top() + Math.min(dy, 0),
                box.right() + Math.max(dx, 0), box.bottom() + Math.max(dy, 0));
        return Math.min(area[0], area[1]) > -DEPTH
                && Math.max(area[4], area[5]) < CELL * CELLS + DEPTH
                && solids.stream().allMatch(solid -> separates(area, solid) || separates(solid, area));
    }

    @Test
    void noStepEndsInOrPassesThroughABlockerAndNoneStopsShort() {
        int stopped = 0;
        for (int seed = 0; seed < 40; seed++) {
            var random = new Random(seed * 7919L);
            Arena2D arena = level(random);
            var box = seed % 2 == 0
                    ? new BoxCollider(16, 16)
                    : new BoxCollider(random.nextDouble(1, 24), random.nextDouble(1, 24));
            var mover = arena.add(168, 16, new Velocity().blockedBy(TILES, BOUNDS, WALL), box);
            for (int step = 0; step < 800; step++) {
                double distance = Math.exp(random.nextDouble(-3, 9)) * (random.nextBoolean() ? 1 : -1);
                double dx = step % 2 == 0 ? distance : 0;
                double dy = distance - dx;
                double fromX = box.centerX();
                double fromY = box.centerY();
                boolean whole = mover.move(dx, dy);
                String where = "seed " + seed + ", step " + step;
                assertTrue(isClear(box, fromX - box.centerX(), fromY - box.centerY()), where);
                assertTrue((box.centerX() - fromX) * dx + (box.centerY() - fromY) * dy >= 0, where);
                if (!whole) {
                    stopped++;
                    assertFalse(isClear(box, Math.signum(dx) * 0.01, Math.signum(dy) * 0.01), where);
                }
            }
        }
        assertTrue(stopped > 5000);
    }

    @Test
    void aPlatformerBodyNeverEndsInABlocker() {
        for (int seed = 0; seed < 30; seed++) {
            var random = new Random(seed * 7919L);
            Arena2D arena = level(random);
            var box = new BoxCollider(random.nextDouble(4, 16), random.nextDouble(4, 24));
            var body = arena.add(
                    168, 16, new PlatformerBody(seed % 3 == 0 ? 20_000 : 200).blockedBy(TILES, BOUNDS, WALL), box);
            for (int tick = 0; tick < 900; tick++) {
                if (random.nextInt(20) == 0) body.setIntent(random.nextDouble(-1, 1));
                if (random.nextInt(30) == 0) body.setVelocity(0, -random.nextDouble(900));
                arena.step(1);
                assertTrue(isClear(box, 0, 0), "seed " + seed + ", tick " + tick);
            }
        }
    }

    @Test
    void fiveHundredPixelsATickStopAtAWallOnePixelThick() {
        var cells = new GridWorld(2000, 100, 1);
        cells.grid().fill(730, 0, 1, 30, CellShape.FULL);
        var arena = new Arena2D(cells);
        arena.add(730.5, 60, new BoxCollider(1, 30, WALL));
        for (int y : new int[] {10, 60}) {
            var box = arena.add(10, y, new BoxCollider(4, 4), new Velocity(30_000, 0).blockedBy(TILES, WALL));
            arena.step(5);
            assertEquals(730, box.right(), 1e-9);
        }
    }

    @Test
    void pushingIntoAndAlongAHundredTilesNeverStallsOnAnySide() {
        for (double origin : new double[] {0, 1_600_000}) {
            for (int side = 0; side < 8; side++) {
                var cells = new GridWorld(200_000, 200_000, 16);
                int first = (int) origin / 16;
                cells.grid().fill(first, first, 104, 104, CellShape.FULL);
                cells.grid().fill(first + 1, first + 1, 102, 102, CellShape.EMPTY);
                var arena = new Arena2D(cells);
                boolean alongX = side % 2 == 0;
                double into = (side & 2) == 0 ? -1 : 1;
                double along = side < 4 ? 1 : -1;
                double wall = origin + 832 + into * 808.3;
                double start = origin + 832 - along * 805.1;
                var body = arena.add(
                        alongX ? start : wall,
                        alongX ? wall : start,
                        new CharacterBody(197),
                        new BoxCollider(11.3, 11.3));
                body.setIntent(alongX ? along : into, alongX ? into : along);
                arena.step(690);
                double travelled =
                        Math.abs((alongX ? body.node().x() : body.node().y()) - start);
                assertEquals(690 / 60.0 * 197 / Math.sqrt(2), travelled, 1e-5);
                assertTrue(body.wasBlocked());
            }
        }
    }
}
