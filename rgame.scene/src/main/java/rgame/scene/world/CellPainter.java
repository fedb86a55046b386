package rgame.scene.world;

import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.scene.DebugChannels;

/** Draws the shapes of the cells that are in view, in flat colours. The renderer must be in world coordinates. */
public final class CellPainter {
    private static final Color DEBUG_SOLID = Color.rgba(60, 120, 255, 110);
    private static final Color DEBUG_ONE_WAY = Color.rgba(255, 220, 40, 110);
    private static final Color DEBUG_SENSOR = Color.rgba(60, 255, 140, 70);

    private final Bounds visible = new Bounds();

    /** A painter, which allocates nothing once built. */
    public CellPainter() {}

    /** A world's debug drawing, if shapes are on: solid in blue, one-way in yellow and tagged cells in green. */
    public void paintDebug(Renderer renderer, DebugChannels channels, SolidWorld world) {
        if (channels.isOn(DebugChannels.SHAPES)) paint(renderer, world, DEBUG_SOLID, DEBUG_ONE_WAY, DEBUG_SENSOR);
    }

    /** Draws solid outlines, one-way outlines and tagged open cells, each in its colour. */
    public void paint(Renderer renderer, SolidWorld world, Color solid, Color oneWay, Color sensor) {
        SolidGrid grid = world.grid();
        renderer.visibleArea(visible);
        double width = world.cellWidth();
        double height = world.cellHeight();
        int firstColumn = Math.max(world.columnAt(visible.left()), grid.firstColumn());
        int lastColumn = Math.min(world.columnAt(visible.right()), grid.lastColumn());
        int lastRow = Math.min(world.rowAt(visible.bottom()), grid.lastRow());
        for (int row = Math.max(world.rowAt(visible.top()), grid.firstRow()); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                CellShape shape = grid.blockingShape(column, row);
                if (shape.isEmpty()) continue;
                double x = column * width;
                double y = row * height;
                if (shape.outlines().isEmpty()) renderer.rect(x, y, width, height, sensor);
                for (int i = 0; i < shape.outlines().size(); i++) {
                    Outline outline = shape.outlines().get(i);
                    fill(renderer, outline, x, y, width, height, outline.isOneWay() ? oneWay : solid);
                }
            }
        }
    }

    private static void fill(
            Renderer renderer, Outline outline, double x, double y, double width, double height, Color color) {
        int[] corners = outline.triangles();
        for (int i = 0; i < corners.length; i += 3) {
            renderer.triangle(
                    x + outline.x(corners[i]) * width,
                    y + outline.y(corners[i]) * height,
                    x + outline.x(corners[i + 1]) * width,
                    y + outline.y(corners[i + 1]) * height,
                    x + outline.x(corners[i + 2]) * width,
                    y + outline.y(corners[i + 2]) * height,
                    color);
        }
    }
}
