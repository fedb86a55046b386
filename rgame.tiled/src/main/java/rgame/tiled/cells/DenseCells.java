package rgame.tiled.cells;

/** A finite layer: one array, row by row. */
public final class DenseCells implements Cells {
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final int[] gids;

    /** Takes over an array of {@code width * height} gids whose first lies at (left, top). */
    public DenseCells(int left, int top, int width, int height, int[] gids) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.gids = gids;
    }

    @Override
    public int get(int column, int row) {
        int x = column - left;
        int y = row - top;
        return x >= 0 && x < width && y >= 0 && y < height ? gids[y * width + x] : 0;
    }

    @Override
    public void read(int column, int row, int columnStep, int rowStep, int[] out) {
        int x = column - left;
        int y = row - top;
        if (columnStep == 1 && rowStep == 0 && x >= 0 && x <= width - out.length && y >= 0 && y < height) {
            System.arraycopy(gids, y * width + x, out, 0, out.length);
        } else {
            Cells.super.read(column, row, columnStep, rowStep, out);
        }
    }

    @Override
    public void forEach(Visitor visitor) {
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++, at++) {
                if (gids[at] != 0) {
                    visitor.visit(left + x, top + y, gids[at]);
                }
            }
        }
    }
}
