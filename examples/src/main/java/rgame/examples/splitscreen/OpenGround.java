package rgame.examples.splitscreen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.tiled.MapObject;
import rgame.tiled.world.TileWorld;

/** The cells that a hero can walk to, nearest to the start first. It lets the game play on a map made for another. */
final class OpenGround {
    private static final int MOST_CELLS = 1500;
    private static final double ART_TILE = 16;

    private record Cell(int column, int row) {}

    private final TileWorld world;
    private final List<Cell> cells;

    /** The start is the object called "start", or else the middle of the map, or the nearest open cell to that. */
    OpenGround(TileWorld world) {
        this.world = world;
        MapObject marked = world.map().findObject("start");
        double x = marked != null ? marked.center().x() : world.worldLeft() + world.worldWidth() / 2;
        double y = marked != null ? marked.center().y() : world.worldTop() + world.worldHeight() / 2;
        Cell wanted = new Cell((int) Math.floor(x / world.cellWidth()), (int) Math.floor(y / world.cellHeight()));
        Cell start = spread(wanted, _ -> true).stream()
                .filter(this::isOpen)
                .findFirst()
                .orElse(wanted);
        cells = spread(start, this::isOpen);
    }

    /** How much to enlarge our art to suit the map's tiles. */
    double artScale() {
        return Math.min(world.cellWidth(), world.cellHeight()) / ART_TILE;
    }

    void placeAtStart(Node2D node, int place) {
        place(node, cells.get(place % cells.size()));
    }

    void placeAnywhere(Node2D node, RandomSource random) {
        place(node, random.pick(cells));
    }

    private void place(Node2D node, Cell cell) {
        node.setPosition((cell.column + 0.5) * world.cellWidth(), (cell.row + 0.8) * world.cellHeight());
        node.teleport();
    }

    private boolean isOpen(Cell cell) {
        return world.map().inBounds(cell.column, cell.row) && !world.isSolid(cell.column, cell.row);
    }

    private static List<Cell> spread(Cell from, Predicate<Cell> passable) {
        List<Cell> found = new ArrayList<>(List.of(from));
        Set<Cell> seen = new HashSet<>(found);
        for (int i = 0; i < found.size() && found.size() < MOST_CELLS; i++) {
            int column = found.get(i).column;
            int row = found.get(i).row;
            for (Cell next : List.of(
                    new Cell(column - 1, row),
                    new Cell(column + 1, row),
                    new Cell(column, row - 1),
                    new Cell(column, row + 1))) {
                if (seen.add(next) && passable.test(next)) {
                    found.add(next);
                }
            }
        }
        return found;
    }
}
