package rgame.scene.route;

import java.util.Arrays;
import rgame.scene.collision.CellSweep;
import rgame.scene.world.SolidWorld;

/** Turns a route of cells into the few straight legs that a box of one size can really walk. */
final class WalkPlanner {
    private final SolidWorld world;
    private final SharedFinder shared;
    private final Route route;
    private final RouteFinder finder;
    private final TerrainCost terrain;
    private final double width;
    private final double height;
    private final int columns;
    private final int rows;

    /** Where the box's centre turns, as x, y pairs. */
    double[] points = new double[32];

    int count;

    // The result of nearestStart and nearestGoal.
    private int foundColumn;
    private int foundRow;

    WalkPlanner(SolidWorld world, SharedFinder shared, double width, double height, TerrainCost terrain) {
        this.world = world;
        this.shared = shared;
        this.route = shared.route;
        this.terrain = terrain;
        this.width = width;
        this.height = height;
        columns = Math.max(1, (int) Math.ceil(width / world.cellWidth() - GridArea.SLACK));
        rows = Math.max(1, (int) Math.ceil(height / world.cellHeight() - GridArea.SLACK));
        finder = shared.finder().forBody(columns, rows).withTerrain(terrain);
    }

    boolean isFor(SharedFinder tables, double boxWidth, double boxHeight, TerrainCost cost) {
        return tables == shared && boxWidth == width && boxHeight == height && cost == terrain;
    }

    boolean canReach(double x, double y, int column, int row) {
        return nearestStart(x, y) && nearestGoal(foundColumn, foundRow, column, row);
    }

    /** Plans from a centre to a cell. If it cannot, the points stay as they were. */
    boolean plan(double x, double y, int column, int row) {
        if (!nearestStart(x, y)) return false;
        int startColumn = foundColumn;
        int startRow = foundRow;
        if (!nearestGoal(startColumn, startRow, column, row)) return false;
        finder.find(startColumn, startRow, foundColumn, foundRow, route);
        count = 0;
        add(x, y);
        for (int reached = -1; reached < route.size() - 1; ) {
            reached = farthestInSight(reached + 1);
            add(centerX(route.column(reached)), centerY(route.row(reached)));
        }
        // A box that spans an even number of cells has stopped on a cell's edge.
        double endX = world.cellCenterX(column);
        double endY = world.cellCenterY(row);
        if ((endX != lastX() || endY != lastY())
                && isInsideWorld(endX, endY)
                && canTravel(lastX(), lastY(), endX, endY)) {
            boolean direct = count > 1
                    && terrain == TerrainCost.EVEN
                    && canTravel(points[2 * count - 4], points[2 * count - 3], endX, endY);
            if (direct) count--;
            add(endX, endY);
        }
        return true;
    }

    /** The place nearest a centre. Beside a slope, which fills only part of its cell, that may be one further off. */
    private boolean nearestStart(double x, double y) {
        int column = columnAt(x);
        int row = rowAt(y);
        foundColumn = column;
        foundRow = row;
        if (finder.fits(column, row)) return true;
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 9; i++) {
            double toX = centerX(column + i % 3 - 1);
            double toY = centerY(row + i / 3 - 1);
            double distance = (toX - x) * (toX - x) + (toY - y) * (toY - y);
            if (distance < nearest && finder.fits(column + i % 3 - 1, row + i / 3 - 1) && canTravel(x, y, toX, toY)) {
                nearest = distance;
                foundColumn = column + i % 3 - 1;
                foundRow = row + i / 3 - 1;
            }
        }
        return nearest < Double.POSITIVE_INFINITY;
    }

    /** Of the places that cover a cell and can be reached, the one most nearly centred on it. */
    private boolean nearestGoal(int fromColumn, int fromRow, int column, int row) {
        if (!finder.fits(fromColumn, fromRow)) return false;
        long nearest = Long.MAX_VALUE;
        for (int down = 0; down < rows; down++) {
            for (int across = 0; across < columns; across++) {
                long offX = 2L * across + 1 - columns;
                long offY = 2L * down + 1 - rows;
                long distance = offX * offX + offY * offY;
                if (distance < nearest && finder.connects(fromColumn, fromRow, column - across, row - down)) {
                    nearest = distance;
                    foundColumn = column - across;
                    foundRow = row - down;
                }
            }
        }
        return nearest < Long.MAX_VALUE;
    }

    /**
     * A far cell of the route that the box can walk straight to, given that it can reach {@code next}. It doubles its
     * stride and then halves it, since trying each cell in turn would take time in the square of a leg's length.
     */
    private int farthestInSight(int next) {
        int good = next;
        int bad = route.size();
        for (int stride = 1; good + 1 < bad; stride *= 2) {
            int tried = bad == route.size() ? Math.min(good + stride, bad - 1) : (good + bad) >>> 1;
            double x = centerX(route.column(tried));
            double y = centerY(route.row(tried));
            if (canTravel(lastX(), lastY(), x, y) && isNoDearer(Math.max(0, next - 1), tried, x, y)) {
                good = tried;
            } else {
                bad = tried;
            }
        }
        return good;
    }

    /** Whether a short cut keeps to ground as easy as the easiest in the stretch of route that it replaces. */
    private boolean isNoDearer(int first, int last, double x, double y) {
        if (terrain == TerrainCost.EVEN) return true;
        double easiest = TerrainCost.MAX;
        for (int i = first; i <= last; i++) {
            easiest = Math.min(easiest, TerrainSearch.costUnder(terrain, route.column(i), route.row(i), columns, rows));
        }
        int samples = 4 * (last - first + 1);
        for (int i = 0; i < samples; i++) {
            int column = columnAt(lastX() + (x - lastX()) * (i + 0.5) / samples);
            int row = rowAt(lastY() + (y - lastY()) * (i + 0.5) / samples);
            if (!finder.fits(column, row) || TerrainSearch.costUnder(terrain, column, row, columns, rows) > easiest) {
                return false;
            }
        }
        return true;
    }

    private boolean canTravel(double fromX, double fromY, double toX, double toY) {
        return CellSweep.canTravel(
                world, fromX - width / 2, fromY - height / 2, width, height, toX - fromX, toY - fromY);
    }

    private boolean isInsideWorld(double x, double y) {
        return x - width / 2 >= world.worldLeft()
                && y - height / 2 >= world.worldTop()
                && x + width / 2 <= world.worldRight()
                && y + height / 2 <= world.worldBottom();
    }

    private int columnAt(double x) {
        return world.columnAt(x - (columns - 1) * world.cellWidth() / 2);
    }

    private int rowAt(double y) {
        return world.rowAt(y - (rows - 1) * world.cellHeight() / 2);
    }

    private double centerX(int column) {
        return (column + columns / 2.0) * world.cellWidth();
    }

    private double centerY(int row) {
        return (row + rows / 2.0) * world.cellHeight();
    }

    private double lastX() {
        return points[2 * count - 2];
    }

    private double lastY() {
        return points[2 * count - 1];
    }

    private void add(double x, double y) {
        if (2 * count == points.length) points = Arrays.copyOf(points, 4 * count);
        points[2 * count] = x;
        points[2 * count++ + 1] = y;
    }
}
