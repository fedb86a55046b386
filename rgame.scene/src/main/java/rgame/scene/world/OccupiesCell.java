package rgame.scene.world;

import org.jspecify.annotations.Nullable;
import rgame.scene.Component;
import rgame.scene.StateHash;

/**
 * Makes a cell solid for as long as its node is in the tree: a tower, a closed door. Movers and routes see it at once.
 * A cell with several occupants opens when the last one leaves.
 */
public final class OccupiesCell extends Component {
    private int column;
    private int row;
    private @Nullable SolidGrid grid;

    /** Occupies one cell of the scene's {@link SolidWorld}. */
    public OccupiesCell(int column, int row) {
        this.column = column;
        this.row = row;
    }

    /** The occupied column. */
    public int column() {
        return column;
    }

    /** The occupied row. */
    public int row() {
        return row;
    }

    /** Leaves the present cell for another. It does not move the node. */
    public void moveTo(int column, int row) {
        if (grid != null) {
            grid.occupy(column, row);
            grid.vacate(this.column, this.row);
        }
        this.column = column;
        this.row = row;
    }

    @Override
    protected void onAttach() {
        grid = SolidWorld.of(this).grid();
        grid.occupy(column, row);
    }

    @Override
    protected void onDetach() {
        if (grid != null) grid.vacate(column, row);
        grid = null;
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(column);
        hash.add(row);
    }
}
