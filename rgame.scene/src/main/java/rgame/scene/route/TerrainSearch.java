package rgame.scene.route;

import static rgame.scene.route.Frontier.DIAGONAL;
import static rgame.scene.route.Frontier.NONE;
import static rgame.scene.route.Frontier.STRAIGHT;

/** A* one cell at a time, for ground of uneven cost, where no cell can be jumped over. */
final class TerrainSearch {
    private TerrainSearch() {}

    /** Runs the search that the frontier has started. Returns the goal's node, or NONE. */
    static int run(Clearance map, Frontier frontier, TerrainCost terrain) {
        BitRows open = map.open;
        int node = frontier.take();
        for (; node != NONE && !frontier.isGoal(node); node = frontier.take()) {
            int x = frontier.x(node);
            int y = frontier.y(node);
            int column = map.area.column(x);
            int row = map.area.row(y);
            double here = costUnder(terrain, column, row, map.bodyColumns, map.bodyRows);
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    if ((dx | dy) != 0 && open.get(x + dx, y + dy) && open.get(x + dx, y) && open.get(x, y + dy)) {
                        double there = costUnder(terrain, column + dx, row + dy, map.bodyColumns, map.bodyRows);
                        long step = Math.round((dx * dy == 0 ? STRAIGHT : DIAGONAL) * (here + there) / 2);
                        frontier.offer(x + dx, y + dy, frontier.cost(node) + step, node);
                    }
                }
            }
        }
        return node;
    }

    /** The cost of the dearest cell in a block. */
    static double costUnder(TerrainCost terrain, int left, int top, int columns, int rows) {
        double dearest = 1;
        for (int row = top; row < top + rows; row++) {
            for (int column = left; column < left + columns; column++) {
                double cost = terrain.at(column, row);
                if (!(cost >= 1 && cost <= TerrainCost.MAX)) {
                    throw new IllegalArgumentException("The terrain cost of cell (" + column + ", " + row + ") is "
                            + cost
                            + ". Costs are 1 to " + TerrainCost.MAX + ": give the easiest ground 1, and make solid"
                            + " what cannot be crossed.");
                }
                dearest = Math.max(dearest, cost);
            }
        }
        return dearest;
    }
}
