package rgame.scene.world;

import java.util.List;
import java.util.Map;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.Component;
import rgame.scene.DebugChannels;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;

/**
 * Solid cells and world bounds with no map file, for levels that are generated or typed. Add it to the scene's node.
 *
 * {@snippet :
 * addComponent(GridWorld.parse(16, """
 *         ########
 *         #..==..#
 *         #./###.#
 *         ########
 *         """));
 * }
 */
public final class GridWorld extends Component implements SolidWorld {
    /**
     * What {@link #parse} reads by default: {@code #} is solid, {@code /} and {@code \} are slopes, {@code =} is a one-way
     * platform, and {@code .} or a space is open.
     */
    public static final Map<Character, CellShape> LEGEND = Map.of(
            '#', CellShape.FULL,
            '/', CellShape.slope(0, 1),
            '\\', CellShape.slope(1, 0),
            '=', CellShape.box(0, 0, 1, 0.25).oneWay());

    private final SolidGrid grid = new SolidGrid();
    private final CellPainter painter = new CellPainter();
    private final int columns;
    private final int rows;
    private final double cellWidth;
    private final double cellHeight;

    /** An open world of square cells. */
    public GridWorld(int columns, int rows, double cellSize) {
        this(columns, rows, cellSize, cellSize);
    }

    /** An open world of cells of any shape. */
    public GridWorld(int columns, int rows, double cellWidth, double cellHeight) {
        this.columns = (int) Amounts.positive(this, "column count", columns);
        this.rows = (int) Amounts.positive(this, "row count", rows);
        this.cellWidth = Amounts.positive(this, "cell width", cellWidth);
        this.cellHeight = Amounts.positive(this, "cell height", cellHeight);
    }

    /** A world drawn as text, one line a row, in the characters of {@link #LEGEND}. */
    public static GridWorld parse(double cellSize, String picture) {
        return parse(cellSize, picture, Map.of());
    }

    /**
     * A world drawn as text, with characters of your own added to {@link #LEGEND} or replacing its entries.
     *
     * @throws IllegalArgumentException at a character that is in neither legend
     */
    public static GridWorld parse(double cellSize, String picture, Map<Character, CellShape> legend) {
        List<String> lines = picture.lines().toList();
        var world = new GridWorld(lines.stream().mapToInt(String::length).max().orElse(0), lines.size(), cellSize);
        for (int row = 0; row < lines.size(); row++) {
            for (int column = 0; column < lines.get(row).length(); column++) {
                char mark = lines.get(row).charAt(column);
                CellShape shape = legend.getOrDefault(mark, LEGEND.get(mark));
                if (shape != null) {
                    world.grid.set(column, row, shape);
                } else if (mark != '.' && mark != ' ') {
                    throw new IllegalArgumentException("GridWorld does not know '" + mark + "' at line " + (row + 1)
                            + ", column " + (column + 1) + ". Use one of # / \\ = . or pass a legend that has it.");
                }
            }
        }
        return world;
    }

    /** Fills the visible cells' shapes in one colour, which is enough to see a level that has no art yet. */
    public void paint(Renderer renderer, Color color) {
        painter.paint(renderer, this, color, color, Color.TRANSPARENT);
    }

    /** The number of columns. */
    public int columns() {
        return columns;
    }

    /** The number of rows. */
    public int rows() {
        return rows;
    }

    @Override
    public SolidGrid grid() {
        return grid;
    }

    @Override
    public double cellWidth() {
        return cellWidth;
    }

    @Override
    public double cellHeight() {
        return cellHeight;
    }

    @Override
    public double worldLeft() {
        return 0;
    }

    @Override
    public double worldTop() {
        return 0;
    }

    @Override
    public double worldWidth() {
        return columns * cellWidth;
    }

    @Override
    public double worldHeight() {
        return rows * cellHeight;
    }

    @Override
    protected void onDebugDraw(Renderer renderer, DebugChannels channels) {
        painter.paintDebug(renderer, channels, this);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(grid.contentHash());
    }
}
