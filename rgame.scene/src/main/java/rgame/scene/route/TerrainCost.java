package rgame.scene.route;

/**
 * How hard each open cell is to cross. It is asked during every search, so it may change freely between them.
 *
 * {@snippet :
 * TerrainCost dislikesMud = (column, row) -> isMud(column, row) ? 5 : 1;
 * }
 */
@FunctionalInterface
public interface TerrainCost {
    /** The highest cost of a cell. */
    int MAX = 1000;

    /** Ground that costs 1 everywhere. Searches over it are many times faster than over any other. */
    TerrainCost EVEN = (column, row) -> 1;

    /** The cost of one cell's width of walking in this cell: from 1, for the easiest ground, to {@link #MAX}. */
    double at(int column, int row);
}
