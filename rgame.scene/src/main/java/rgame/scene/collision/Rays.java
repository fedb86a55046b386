package rgame.scene.collision;

import java.util.List;
import rgame.scene.world.Outline;
import rgame.scene.world.SolidGrid;
import rgame.scene.world.SolidWorld;

/** Shortens a {@link RayHit} to the first cell or collider on its way. */
final class Rays {
    private static final int MOST_PIECES = 64;

    private Rays() {}

    /** Visits the cells that the ray crosses, in order. */
    static void castAtCells(SolidWorld world, RayHit ray) {
        SolidGrid grid = world.grid();
        double x = ray.fromX() / world.cellWidth();
        double y = ray.fromY() / world.cellHeight();
        double dx = ray.dx() / world.cellWidth();
        double dy = ray.dy() / world.cellHeight();
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        while (!isLeaving(column, dx, grid.firstColumn(), grid.lastColumn())
                && !isLeaving(row, dy, grid.firstRow(), grid.lastRow())) {
            List<Outline> outlines = grid.blockingShape(column, row).outlines();
            for (int i = 0; i < outlines.size(); i++) {
                if (!outlines.get(i).isOneWay())
                    castAtOutline(world, outlines.get(i), x - column, y - row, dx, dy, ray);
            }
            double nextX = dx == 0 ? Geometry.MISS : (column + (dx > 0 ? 1 : 0) - x) / dx;
            double nextY = dy == 0 ? Geometry.MISS : (row + (dy > 0 ? 1 : 0) - y) / dy;
            if (Math.min(nextX, nextY) >= ray.fraction()) return;
            if (nextX < nextY) column += dx > 0 ? 1 : -1;
            else row += dy > 0 ? 1 : -1;
        }
    }

    private static boolean isLeaving(int cell, double direction, int first, int last) {
        return (cell < first && direction <= 0) || (cell > last && direction >= 0);
    }

    /** Everything is in fractions of the cell. Only an edge that faces the ray stops it. */
    private static void castAtOutline(
            SolidWorld world, Outline outline, double x, double y, double dx, double dy, RayHit ray) {
        for (int b = 0, a = outline.corners() - 1; b < outline.corners(); a = b++) {
            double edgeX = outline.x(b) - outline.x(a);
            double edgeY = outline.y(b) - outline.y(a);
            double approach = dx * edgeY - dy * edgeX;
            if (approach >= 0) continue;
            double toX = outline.x(a) - x;
            double toY = outline.y(a) - y;
            double fraction = (toX * edgeY - toY * edgeX) / approach;
            double along = (toX * dy - toY * dx) / approach;
            if (fraction >= 0 && fraction < ray.fraction() && Math.abs(along - 0.5) <= 0.5 + Geometry.TOUCH) {
                ray.stopAt(fraction, CollisionLayer.TILES, edgeY * world.cellHeight(), -edgeX * world.cellWidth());
            }
        }
    }

    /** Searches piece by piece, since the box round a long slanted ray would hold most of the scene. */
    static void castAtColliders(ColliderTable table, ColliderFilter filter, RayHit ray) {
        long layers = table.layers.bitsOf(filter);
        double shortSide = Math.min(Math.abs(ray.dx()), Math.abs(ray.dy()));
        int pieces = (int) Math.clamp(shortSide / (2 * table.scale()), 1, MOST_PIECES);
        for (int piece = 0; piece < pieces && (double) piece / pieces < ray.fraction(); piece++) {
            double x = ray.fromX() + ray.dx() * (piece + 0.5) / pieces;
            double y = ray.fromY() + ray.dy() * (piece + 0.5) / pieces;
            double reachX = Math.abs(ray.dx()) / pieces / 2;
            double reachY = Math.abs(ray.dy()) / pieces / 2;
            int base = table.found.size;
            table.search(x - reachX, y - reachY, x + reachX, y + reachY, layers);
            for (int i = base; i < table.found.size; i++) castAt(table.at((int) table.found.items[i]), filter, ray);
            table.found.size = base;
        }
    }

    private static void castAt(Collider collider, ColliderFilter filter, RayHit ray) {
        double x = ray.fromX() - collider.centerX();
        double y = ray.fromY() - collider.centerY();
        double fraction =
                Geometry.entry(x, y, ray.dx(), ray.dy(), collider.halfWidth, collider.halfHeight, collider.rounding);
        if (fraction >= ray.fraction() || !filter.accepts(collider)) return;
        double hitX = x + ray.dx() * fraction;
        double hitY = y + ray.dy() * fraction;
        if (collider.contains(ray.fromX(), ray.fromY())) {
            ray.stopAt(0, collider, 0, 0);
        } else if (collider instanceof CircleCollider) {
            ray.stopAt(fraction, collider, hitX, hitY);
        } else if (Math.abs(hitX) - collider.halfWidth > Math.abs(hitY) - collider.halfHeight) {
            ray.stopAt(fraction, collider, -ray.dx(), 0);
        } else {
            ray.stopAt(fraction, collider, 0, -ray.dy());
        }
    }
}
