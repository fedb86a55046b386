package rgame.bench.routes;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;

/** gdx-ai's A* at its best: connections built beforehand, the exact octile estimate, and one path reused. */
final class GdxRoutes implements IndexedGraph<GdxRoutes.Cell> {
    private static final float ROOT_TWO = (float) Math.sqrt(2);
    private static final Heuristic<Cell> OCTILE = (from, to) -> {
        int across = Math.abs(from.column - to.column);
        int down = Math.abs(from.row - to.row);
        return Math.max(across, down) + (ROOT_TWO - 1) * Math.min(across, down);
    };

    private final int width;
    private final Cell[] cells;
    private final IndexedAStarPathFinder<Cell> finder;
    private final DefaultGraphPath<Connection<Cell>> path = new DefaultGraphPath<>();
    private int openCells;

    static final class Cell {
        final int index;
        final int column;
        final int row;
        final Array<Connection<Cell>> steps = new Array<>(8);

        Cell(int index, int column, int row) {
            this.index = index;
            this.column = column;
            this.row = row;
        }
    }

    private record Step(Cell getFromNode, Cell getToNode, float getCost) implements Connection<Cell> {}

    GdxRoutes(GridProblems map) {
        width = map.width();
        cells = new Cell[width * map.height()];
        for (int i = 0; i < cells.length; i++) {
            if (map.isOpen(i % width, i / width)) cells[i] = new Cell(openCells++, i % width, i / width);
        }
        for (Cell cell : cells) {
            for (int i = 0; cell != null && i < 9; i++) {
                int column = cell.column + i % 3 - 1;
                int row = cell.row + i / 3 - 1;
                if (i != 4 && map.isOpen(column, row) && map.isOpen(column, cell.row) && map.isOpen(cell.column, row)) {
                    cell.steps.add(new Step(cell, cells[row * width + column], i % 2 == 0 ? ROOT_TWO : 1));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    double solve(GridProblems.Problem problem) {
        path.clear();
        finder.searchConnectionPath(
                cells[problem.fromRow() * width + problem.fromColumn()],
                cells[problem.toRow() * width + problem.toColumn()],
                OCTILE,
                path);
        double length = 0;
        for (int i = 0; i < path.getCount(); i++) length += path.get(i).getCost();
        return length;
    }

    @Override
    public Array<Connection<Cell>> getConnections(Cell from) {
        return from.steps;
    }

    @Override
    public int getIndex(Cell cell) {
        return cell.index;
    }

    @Override
    public int getNodeCount() {
        return openCells;
    }
}
