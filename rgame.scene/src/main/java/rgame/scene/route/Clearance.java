package rgame.scene.route;

/**
 * Where a body of one size can stand, named by its top-left cell. A closed
 * border ends every scan with no test of bounds.
 */
final class Clearance {
    final GridArea area;
    final int bodyColumns;
    final int bodyRows;
    final BitRows open;
    final Regions regions;

    /** Where a straight run east, west, south or north ends: at a closed cell or just past a corner. */
    final BitRows eastStops;

    final BitRows westStops;
    final BitRows southStops;
    final BitRows northStops;

    private final BitRows openColumns;
    private final long[] block = new long[64];
    private long revision;

    Clearance(GridArea area, int bodyColumns, int bodyRows) {
        this.area = area;
        this.bodyColumns = bodyColumns;
        this.bodyRows = bodyRows;
        int width = area.columns() + 2;
        int height = area.rows() + 2;
        open = new BitRows(width, height);
        eastStops = new BitRows(width, height);
        westStops = new BitRows(width, height);
        openColumns = new BitRows(height, width);
        southStops = new BitRows(height, width);
        northStops = new BitRows(height, width);
        regions = new Regions(open);
        rebuild();
    }

    void refresh() {
        if (revision != area.grid().revision()) {
            rebuild();
        }
    }

    /** The region of the place with this top-left cell, in the grid's own coordinates, or -1 if the body cannot be there. */
    int regionAt(int column, int row) {
        boolean fits = area.contains(column, row) && open.get(area.x(column), area.y(row));
        return fits ? regions.of(area.x(column), area.y(row)) : -1;
    }

    /** Makes a cell end every run that meets it. Returns the marks that {@link #flipMarks} must undo. */
    int markGoal(int x, int y) {
        int missing = (eastStops.get(x, y) ? 0 : 1)
                | (westStops.get(x, y) ? 0 : 2)
                | (southStops.get(y, x) ? 0 : 4)
                | (northStops.get(y, x) ? 0 : 8);
        flipMarks(x, y, missing);
        return missing;
    }

    void flipMarks(int x, int y, int marks) {
        if ((marks & 1) != 0) eastStops.flip(x, y);
        if ((marks & 2) != 0) westStops.flip(x, y);
        if ((marks & 4) != 0) southStops.flip(y, x);
        if ((marks & 8) != 0) northStops.flip(y, x);
    }

    private void rebuild() {
        revision = area.grid().revision();
        readGrid();
        shrinkByBody();
        open.transposeInto(openColumns, block);
        findStops(open, eastStops, westStops);
        findStops(openColumns, southStops, northStops);
        regions.relabel();
    }

    private void readGrid() {
        for (int y = 1; y <= area.rows(); y++) {
            for (int word = 0; word < open.stride; word++) {
                int insideBits = area.columns() + 1 - (word << 6);
                long inside = (insideBits >= 64 ? -1 : (1L << insideBits) - 1) & (word == 0 ? -2 : -1);
                open.words[y * open.stride + word] =
                        inside & ~area.grid().solidBits(area.column(word << 6), area.row(y));
            }
        }
    }

    private void shrinkByBody() {
        long[] words = open.words;
        for (int i = 1; i < bodyColumns; i++) {
            for (int word = 0; word < words.length; word++) {
                words[word] &= open.rightOf(word);
            }
        }
        for (int i = 1; i < bodyRows; i++) {
            for (int word = 0; word + open.stride < words.length; word++) {
                words[word] &= words[word + open.stride];
            }
        }
    }

    private static void findStops(BitRows open, BitRows forward, BitRows backward) {
        long[] words = open.words;
        for (int word = open.stride; word + open.stride < words.length; word++) {
            int above = word - open.stride;
            int below = word + open.stride;
            long closed = ~words[word];
            forward.words[word] = closed | (words[above] & ~open.leftOf(above)) | (words[below] & ~open.leftOf(below));
            backward.words[word] =
                    closed | (words[above] & ~open.rightOf(above)) | (words[below] & ~open.rightOf(below));
        }
    }
}
