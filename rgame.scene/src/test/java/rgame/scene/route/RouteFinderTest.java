package rgame.scene.route;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import rgame.scene.world.SolidGrid;

class RouteFinderTest {
    private final Route route = new Route();

    private static RouteFinder finder(String... rows) {
        var grid = new SolidGrid();
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                grid.setSolid(column, row, rows[row].charAt(column) == '#');
            }
        }
        return new RouteFinder(grid, rows[0].length(), rows.length);
    }

    static SolidGrid scatter(Random random, int columns, int rows, double density) {
        var grid = new SolidGrid();
        for (int i = 0; i < columns * rows; i++) {
            grid.setSolid(i % columns, i / columns, random.nextDouble() < density);
        }
        return grid;
    }

    @Test
    void aRouteHoldsBothEndsAndNeverCutsACorner() {
        assertTrue(finder("..", "#.").find(0, 0, 1, 1, route));
        assertEquals(3, route.size());
        assertEquals(2, route.length());
        assertEquals(1, route.column(1));
        assertEquals(0, route.row(1));
    }

    @Test
    void aRouteToTheStartIsOneCell() {
        assertTrue(finder("..").find(1, 0, 1, 0, route));
        assertEquals(1, route.size());
        assertEquals(0, route.length());
    }

    @Test
    void aSolidOutsideOrCutOffEndGivesNoRoute() {
        var finder = finder(".#.", "#..");
        assertTrue(finder.find(1, 1, 2, 0, route));
        assertFalse(finder.find(0, 0, 1, 1, route));
        assertEquals(0, route.size());
        assertFalse(finder.find(1, 0, 1, 1, route));
        assertFalse(finder.find(1, 1, 3, 1, route));
        assertFalse(finder.find(-1, Integer.MIN_VALUE, 1, 1, route));
        assertFalse(finder.forBody(Integer.MAX_VALUE, 1).fits(0, 0));
    }

    @Test
    void theNextSearchSeesAChangeToTheGrid() {
        var grid = new SolidGrid();
        var finder = new RouteFinder(grid, 3, 1);
        assertTrue(finder.find(0, 0, 2, 0, route));
        grid.setSolid(1, 0, true);
        assertFalse(finder.find(0, 0, 2, 0, route));
        grid.setSolid(1, 0, false);
        assertTrue(finder.find(0, 0, 2, 0, route));
    }

    @Test
    void aCostOutOfRangeIsRefusedWithItsCell() {
        var finder = finder("...").withTerrain((column, row) -> column == 1 ? 0.5 : 1);
        var error = assertThrows(IllegalArgumentException.class, () -> finder.find(0, 0, 2, 0, route));
        assertTrue(error.getMessage().contains("(1, 0) is 0.5"), error.getMessage());
    }

    @Test
    void everyRouteIsWalkableAndAsCheapAsDijkstras() {
        var random = new Random(3);
        int found = 0;
        for (int round = 0; round < 400; round++) {
            // Sizes straddle the 64-cell word, border included.
            int columns = round % 4 == 0 ? 60 + random.nextInt(72) : 1 + random.nextInt(40);
            int rows = round % 8 < 2 ? 60 + random.nextInt(10) : 1 + random.nextInt(40);
            int bodyColumns = round % 3 == 0 ? 1 + random.nextInt(3) : 1;
            int bodyRows = round % 3 == 0 ? 1 + random.nextInt(3) : 1;
            var grid =
                    scatter(random, columns, rows, Math.pow(random.nextDouble(), 2) * 0.45 / (bodyColumns * bodyRows));
            TerrainCost terrain =
                    round % 5 == 0 ? (column, row) -> 1 + (column / 3 * 7 + row / 2 * 3) % 4 * 1.5 : TerrainCost.EVEN;
            var finder = new RouteFinder(grid, columns, rows)
                    .forBody(bodyColumns, bodyRows)
                    .withTerrain(terrain);
            var reference = new Dijkstra(grid, columns, rows, bodyColumns, bodyRows, terrain);
            for (int change = 0; change < 2; change++) {
                grid.setSolid(random.nextInt(columns), random.nextInt(rows), random.nextBoolean());
                int fromColumn = random.nextInt(columns);
                int fromRow = random.nextInt(rows);
                double[] best = reference.costsFrom(fromColumn, fromRow);
                for (int i = 0; i < 20; i++) {
                    int goal = random.nextInt(columns * rows);
                    boolean exists = best[goal] < Double.POSITIVE_INFINITY;
                    assertEquals(
                            exists,
                            finder.find(fromColumn, fromRow, goal % columns, goal / columns, route),
                            "round " + round);
                    if (exists) {
                        found++;
                        assertEquals(fromRow * columns + fromColumn, route.row(0) * columns + route.column(0));
                        assertEquals(goal, route.row(route.size() - 1) * columns + route.column(route.size() - 1));
                        assertEquals(best[goal], reference.walk(route), 1e-2, "round " + round);
                        assertEquals(best[goal], route.cost(), 1e-2, "round " + round);
                    }
                }
            }
        }
        assertTrue(found > 5000, "only " + found + " routes existed");
    }

    /** The plain answer, cell by cell. */
    record Dijkstra(SolidGrid grid, int columns, int rows, int bodyColumns, int bodyRows, TerrainCost terrain) {
        private record Visit(int column, int row, double cost) {}

        double[] costsFrom(int column, int row) {
            var best = new double[columns * rows];
            Arrays.fill(best, Double.POSITIVE_INFINITY);
            var queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
            queue.add(new Visit(column, row, step(column, row, column, row)));
            for (Visit at; (at = queue.poll()) != null; ) {
                if (!Double.isFinite(at.cost) || at.cost >= best[at.row * columns + at.column]) continue;
                best[at.row * columns + at.column] = at.cost;
                for (int i = 0; i < 9; i++) {
                    int toColumn = at.column + i % 3 - 1;
                    int toRow = at.row + i / 3 - 1;
                    double cost = at.cost + step(at.column, at.row, toColumn, toRow);
                    if (Double.isFinite(cost) && cost < best[toRow * columns + toColumn]) {
                        queue.add(new Visit(toColumn, toRow, cost));
                    }
                }
            }
            return best;
        }

        double walk(Route route) {
            double cost = 0;
            for (int i = 1; i < route.size(); i++) {
                assertEquals(
                        1,
                        Math.max(
                                Math.abs(route.column(i) - route.column(i - 1)),
                                Math.abs(route.row(i) - route.row(i - 1))));
                cost += step(route.column(i - 1), route.row(i - 1), route.column(i), route.row(i));
            }
            return cost;
        }

        private double step(int column, int row, int toColumn, int toRow) {
            double ends = under(column, row) + under(toColumn, toRow);
            boolean open = Double.isFinite(ends + under(column, toRow) + under(toColumn, row));
            return open ? Math.hypot(toColumn - column, toRow - row) * ends / 2 : Double.POSITIVE_INFINITY;
        }

        private double under(int left, int top) {
            double dearest = 0;
            for (int i = 0; i < bodyColumns * bodyRows; i++) {
                int column = left + i % bodyColumns;
                int row = top + i / bodyColumns;
                if (column < 0 || row < 0 || column >= columns || row >= rows || grid.isSolid(column, row)) {
                    return Double.POSITIVE_INFINITY;
                }
                dearest = Math.max(dearest, terrain.at(column, row));
            }
            return dearest;
        }
    }
}
