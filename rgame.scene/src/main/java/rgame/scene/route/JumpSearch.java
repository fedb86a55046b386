package rgame.scene.route;

import static rgame.scene.route.Frontier.DIAGONAL;
import static rgame.scene.route.Frontier.NONE;
import static rgame.scene.route.Frontier.STRAIGHT;

/**
 * Jump-point search (Harabor and Grastien) for even ground. Of all the shortest routes it follows only those that go
 * diagonally first, so the only cells that enter the frontier are those just past a corner. From its parent, a node is
 * reached by one diagonal run and then one straight run.
 */
final class JumpSearch {
    /** A diagonal pauses after this many cells, so that a short trip on a vast plain does not scan all of it. */
    private static final int LONGEST_DIAGONAL = 16;

    private final Clearance map;
    private final BitRows open;
    private final Frontier frontier;

    JumpSearch(Clearance map, Frontier frontier) {
        this.map = map;
        this.open = map.open;
        this.frontier = frontier;
    }

    Clearance map() {
        return map;
    }

    /** Runs the search that the frontier has started. Returns the goal's node, or NONE. */
    int run(int goalX, int goalY) {
        int marks = map.markGoal(goalX, goalY);
        int node = frontier.take();
        while (node != NONE && !frontier.isGoal(node)) {
            expand(node, goalX, goalY);
            node = frontier.take();
        }
        map.flipMarks(goalX, goalY, marks);
        return node;
    }

    private void expand(int node, int goalX, int goalY) {
        int x = frontier.x(node);
        int y = frontier.y(node);
        long cost = frontier.cost(node);
        int parent = frontier.parent(node);
        if (parent == NONE) {
            for (int sign = -1; sign <= 1; sign += 2) {
                runAcross(x, y, sign, cost, node);
                runDown(x, y, sign, cost, node);
                runDiagonally(x, y, sign, 1, cost, node, goalX, goalY);
                runDiagonally(x, y, sign, -1, cost, node, goalX, goalY);
            }
            return;
        }
        int across = x - frontier.x(parent);
        int down = y - frontier.y(parent);
        int dx = Integer.signum(across);
        int dy = Integer.signum(down);
        int straighter = Math.abs(across) - Math.abs(down);
        if (straighter >= 0) runAcross(x, y, dx, cost, node);
        if (straighter <= 0) runDown(x, y, dy, cost, node);
        if (straighter == 0) {
            runDiagonally(x, y, dx, dy, cost, node, goalX, goalY);
            return;
        }
        for (int side = -1; side <= 1; side += 2) {
            if (straighter > 0) {
                if (open.get(x, y + side) && !open.get(x - dx, y + side)) {
                    runDown(x, y, side, cost, node);
                    runDiagonally(x, y, dx, side, cost, node, goalX, goalY);
                }
            } else if (open.get(x + side, y) && !open.get(x + side, y - dy)) {
                runAcross(x, y, side, cost, node);
                runDiagonally(x, y, side, dy, cost, node, goalX, goalY);
            }
        }
    }

    private void runDiagonally(int fromX, int fromY, int dx, int dy, long fromCost, int node, int goalX, int goalY) {
        int x = fromX;
        int y = fromY;
        long cost = fromCost;
        for (int steps = 1; open.get(x + dx, y) && open.get(x, y + dy) && open.get(x + dx, y + dy); steps++) {
            x += dx;
            y += dy;
            cost += DIAGONAL;
            if (steps == LONGEST_DIAGONAL || (x == goalX && y == goalY)) {
                frontier.offer(x, y, cost, node);
                return;
            }
            runAcross(x, y, dx, cost, node);
            runDown(x, y, dy, cost, node);
        }
    }

    private void runAcross(int x, int y, int dx, long cost, int node) {
        int stop = dx > 0 ? map.eastStops.next(x, y) : map.westStops.previous(x, y);
        if (open.get(stop, y)) {
            frontier.offer(stop, y, cost + (long) Math.abs(stop - x) * STRAIGHT, node);
        }
    }

    private void runDown(int x, int y, int dy, long cost, int node) {
        int stop = dy > 0 ? map.southStops.next(y, x) : map.northStops.previous(y, x);
        if (open.get(x, stop)) {
            frontier.offer(x, stop, cost + (long) Math.abs(stop - y) * STRAIGHT, node);
        }
    }
}
