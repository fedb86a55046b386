package rgame.tiled.format;

import rgame.tiled.cells.Cells;

/** Counts the cells of one map against the limit, before room is made for them. */
public final class CellBudget {
    private long spent;

    /** A budget with nothing spent. */
    public CellBudget() {}

    /** Counts more cells, and fails on the given line if they pass the limit. */
    public void spend(long cells, Source source, int line) {
        spent += cells;
        if (spent > Cells.LIMIT) {
            throw source.fail(
                    line,
                    "this brings the map to " + spent + " cells, past the limit of " + Cells.LIMIT
                            + " (2^26) over all layers");
        }
    }

    /** Counts the cells that a layer or chunk says it has, and returns their number. */
    public int spendArea(Element element) {
        long width = element.integer("width", -1, 0, Integer.MAX_VALUE);
        long cells = width * element.integer("height", -1, 0, Integer.MAX_VALUE);
        spend(cells, element.source(), element.line());
        return (int) cells;
    }
}
