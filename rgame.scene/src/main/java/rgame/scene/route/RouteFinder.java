package rgame.scene.route;

import java.util.ArrayList;
import java.util.List;
import rgame.scene.world.SolidGrid;
import rgame.scene.world.SolidWorld;

/**
 * Finds shortest routes over a grid's open cells. Steps go eight ways, and a diagonal needs both cells beside it open.
 * The same question always gets the same route. Changes to the grid count from the next search on.
 *
 * {@snippet :
 * var finder = new RouteFinder(grid, 64, 48);
 * var route = new Route();
 * if (finder.find(1, 1, 40, 25, route)) walk(route);
 * }
 *
 * <p>A search allocates nothing once its tables have grown to fit. Use a finder from one thread at a time.
 */
public final class RouteFinder {
    private final GridArea area;
    private final Frontier frontier;
    private final JumpSearch search;
    private final TerrainCost terrain;

    /** One for each size of body, shared by all the finders that came from the same first one. */
    private final List<JumpSearch> searches;

    /** A finder for bodies of one cell, on even ground, within so many cells right of and below cell (0, 0). */
    public RouteFinder(SolidGrid grid, int columns, int rows) {
        this(new GridArea(grid, 0, 0, columns, rows));
    }

    /** A finder for bodies of one cell, on even ground, over the cells that lie wholly within a world's bounds. */
    public RouteFinder(SolidWorld world) {
        this(GridArea.of(world));
    }

    private RouteFinder(GridArea area) {
        this(area, new Frontier(area.columns() + 2, area.rows() + 2), new ArrayList<>(), 1, 1, TerrainCost.EVEN);
    }

    private RouteFinder(
            GridArea area, Frontier frontier, List<JumpSearch> searches, int columns, int rows, TerrainCost terrain) {
        this.area = area;
        this.frontier = frontier;
        this.searches = searches;
        this.terrain = terrain;
        this.search = searchFor(columns, rows);
    }

    /**
     * A finder for a body that covers a block of cells. Its places are named by the block's top-left cell. It shares
     * this finder's tables, so it is cheap to make.
     */
    public RouteFinder forBody(int columns, int rows) {
        if (columns < 1 || rows < 1) {
            throw new IllegalArgumentException("A body covers at least 1x1 cells, not " + columns + "x" + rows);
        }
        return new RouteFinder(area, frontier, searches, columns, rows, terrain);
    }

    /** A finder of the cheapest routes, not the shortest. A large body pays for the dearest cell under it. */
    public RouteFinder withTerrain(TerrainCost terrain) {
        Clearance map = search.map();
        return new RouteFinder(area, frontier, searches, map.bodyColumns, map.bodyRows, terrain);
    }

    /** Whether the body fits in a place: inside the area, and on no solid cell. */
    public boolean fits(int column, int row) {
        return freshMap().regionAt(column, row) >= 0;
    }

    /** Whether a route exists. It answers at once, with no search. */
    public boolean connects(int fromColumn, int fromRow, int toColumn, int toRow) {
        Clearance map = freshMap();
        int region = map.regionAt(fromColumn, fromRow);
        return region >= 0 && region == map.regionAt(toColumn, toRow);
    }

    /**
     * Fills {@code route} with the best route between two places.
     *
     * @return false, leaving the route empty, if an end is solid, outside the area or cut off from the other
     */
    public boolean find(int fromColumn, int fromRow, int toColumn, int toRow, Route route) {
        route.clear();
        if (!connects(fromColumn, fromRow, toColumn, toRow)) {
            return false;
        }
        frontier.start(area.x(fromColumn), area.y(fromRow), area.x(toColumn), area.y(toRow));
        int goal = terrain == TerrainCost.EVEN
                ? search.run(area.x(toColumn), area.y(toRow))
                : TerrainSearch.run(search.map(), frontier, terrain);
        route.trace(frontier, goal, area);
        return true;
    }

    private Clearance freshMap() {
        search.map().refresh();
        return search.map();
    }

    private JumpSearch searchFor(int bodyColumns, int bodyRows) {
        // All bodies too big for the grid are alike.
        int columns = Math.min(bodyColumns, area.columns() + 1);
        int rows = Math.min(bodyRows, area.rows() + 1);
        for (JumpSearch known : searches) {
            if (known.map().bodyColumns == columns && known.map().bodyRows == rows) {
                return known;
            }
        }
        searches.add(new JumpSearch(new Clearance(area, columns, rows), frontier));
        return searches.getLast();
    }
}
