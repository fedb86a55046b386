package rgame.scene.light;

import java.util.List;
import rgame.scene.world.CellShape;
import rgame.scene.world.Outline;
import rgame.scene.world.SolidGrid;
import rgame.scene.world.SolidWorld;

/** Finds the edges of a world's solid cells round a light. Edges between two full cells are left out. */
final class CellEdges {
    private CellEdges() {}

    static void addTo(RayFan fan, SolidWorld world, double x, double y, double radius) {
        SolidGrid grid = world.grid();
        int lastColumn = Math.min(grid.lastColumn(), world.columnAt(x + radius));
        int lastRow = Math.min(grid.lastRow(), world.rowAt(y + radius));
        int firstColumn = Math.max(grid.firstColumn(), world.columnAt(x - radius));
        for (int row = Math.max(grid.firstRow(), world.rowAt(y - radius)); row <= lastRow; row++) {
            for (int start = firstColumn; start <= lastColumn; start += Long.SIZE) {
                for (long solid = grid.solidBits(start, row); solid != 0; solid &= solid - 1) {
                    int column = start + Long.numberOfTrailingZeros(solid);
                    if (column <= lastColumn) {
                        addCell(fan, world, column, row);
                    }
                }
            }
        }
    }

    private static void addCell(RayFan fan, SolidWorld world, int column, int row) {
        SolidGrid grid = world.grid();
        CellShape shape = grid.shape(column, row);
        double width = world.cellWidth();
        double height = world.cellHeight();
        double left = column * width;
        double top = row * height;
        if (shape.isOpaque()) {
            double right = (column + 1) * width;
            double bottom = (row + 1) * height;
            addSide(fan, grid, column, row - 1, left, top, right, top);
            addSide(fan, grid, column + 1, row, right, top, right, bottom);
            addSide(fan, grid, column, row + 1, right, bottom, left, bottom);
            addSide(fan, grid, column - 1, row, left, bottom, left, top);
            return;
        }
        List<Outline> outlines = shape.outlines();
        for (int i = 0; i < outlines.size(); i++) {
            Outline outline = outlines.get(i);
            for (int corner = 0; outline.castsShadow() && corner < outline.corners(); corner++) {
                int next = (corner + 1) % outline.corners();
                fan.addEdge(
                        left + outline.x(corner) * width,
                        top + outline.y(corner) * height,
                        left + outline.x(next) * width,
                        top + outline.y(next) * height);
            }
        }
    }

    private static void addSide(
            RayFan fan, SolidGrid grid, int besideColumn, int besideRow, double x1, double y1, double x2, double y2) {
        if (fan.faces(x1, y1, x2, y2) && !grid.shape(besideColumn, besideRow).isOpaque()) {
            fan.addEdge(x1, y1, x2, y2);
        }
    }
}
