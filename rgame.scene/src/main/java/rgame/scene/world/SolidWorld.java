package rgame.scene.world;

import rgame.scene.Component;

/**
 * The system that hands out the solid cells that stop movers and shape routes. Cell (0, 0) has its top-left corner at
 * world (0, 0); columns and rows may be negative.
 */
public interface SolidWorld extends WorldBounds {
    /**
     * The system that serves a component.
     *
     * @throws IllegalStateException if its scene has none
     */
    static SolidWorld of(Component user) {
        SolidWorld found = user.node().findSystem(SolidWorld.class);
        if (found != null) return found;
        throw new IllegalStateException(user.node().path()
                + " needs solid cells, but its scene has none. Add a TileWorld or a GridWorld to the scene's node.");
    }

    /** The cells. It is the same object for as long as the system lives, and edits take effect at once. */
    SolidGrid grid();

    /** The width of a cell, in pixels. */
    double cellWidth();

    /** The height of a cell, in pixels. */
    double cellHeight();

    /** The column that holds a world x. */
    default int columnAt(double x) {
        return (int) Math.floor(x / cellWidth());
    }

    /** The row that holds a world y. */
    default int rowAt(double y) {
        return (int) Math.floor(y / cellHeight());
    }

    /** The world x of the middle of a column. */
    default double cellCenterX(int column) {
        return (column + 0.5) * cellWidth();
    }

    /** The world y of the middle of a row. */
    default double cellCenterY(int row) {
        return (row + 0.5) * cellHeight();
    }

    /** Whether any of a cell is solid. Cells outside the world are open. */
    default boolean isSolid(int column, int row) {
        return grid().isSolid(column, row);
    }

    /** Whether any of the cell under a world position is solid. */
    default boolean isSolidAt(double x, double y) {
        return isSolid(columnAt(x), rowAt(y));
    }
}
