package rgame.scene;

import java.util.ArrayList;
import java.util.List;

/** Divides a screen into rectangles that tile it exactly, whatever its size. It keeps no state. */
public final class Layout {
    private Layout() {}

    /** Receives one rectangle of a layout. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes the rectangle with this index, counted left to right and then top to bottom. */
        void visit(int index, int x, int y, int width, int height);
    }

    /**
     * One rectangle of a layout.
     *
     * @param x its left edge
     * @param y its top edge
     * @param width its width
     * @param height its height
     */
    public record Rect(int x, int y, int width, int height) {}

    /** The split screen: one gets it all, two get a row each, three or four share 2x2, and more share three columns. */
    public static void eachRect(int count, int width, int height, Visitor visitor) {
        int columns = count <= 2 ? 1 : count <= 4 ? 2 : 3;
        eachCell(count, columns, Math.ceilDiv(count, columns), width, height, visitor);
    }

    /** The rectangles of {@link #eachRect}, as a list. */
    public static List<Rect> rects(int count, int width, int height) {
        var rects = new ArrayList<Rect>();
        eachRect(count, width, height, (_, x, y, w, h) -> rects.add(new Rect(x, y, w, h)));
        return List.copyOf(rects);
    }

    /** Rows, from the top. */
    public static void eachRow(int count, int width, int height, Visitor visitor) {
        eachCell(count, 1, count, width, height, visitor);
    }

    /** Columns, from the left. */
    public static void eachColumn(int count, int width, int height, Visitor visitor) {
        eachCell(count, count, 1, width, height, visitor);
    }

    /** The first {@code count} cells of a grid. */
    public static void eachCell(int count, int columns, int rows, int width, int height, Visitor visitor) {
        if (count < 0 || count > (long) columns * rows) {
            throw new IllegalArgumentException(count + " cells do not fit a grid of " + columns + "x" + rows);
        }
        for (int i = 0; i < count; i++) {
            int column = i % columns;
            int row = i / columns;
            int x = column * width / columns;
            int y = row * height / rows;
            visitor.visit(i, x, y, (column + 1) * width / columns - x, (row + 1) * height / rows - y);
        }
    }
}
