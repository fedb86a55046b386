package rgame.scene.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A square of 64 by 64 cells. A plain solid cell costs two bits; shapes and occupants are stored by the row, on demand. */
final class GridChunk {
    static final int SHIFT = 6;
    static final int SIZE = 1 << SHIFT;
    static final int MASK = SIZE - 1;

    final int chunkColumn;
    final int chunkRow;

    /** For each row, the cells that are at least partly solid, or occupied. */
    final long[] solid = new long[SIZE];

    /** For each row, the cells whose own shape is {@link CellShape#FULL}. */
    private final long[] full = new long[SIZE];

    private CellShape @Nullable [] @Nullable [] shapes;
    private int @Nullable [] @Nullable [] occupants;

    GridChunk(int chunkColumn, int chunkRow) {
        this.chunkColumn = chunkColumn;
        this.chunkRow = chunkRow;
    }

    CellShape shape(int x, int y) {
        if ((full[y] >>> x & 1) != 0) return CellShape.FULL;
        CellShape[] line = shapes == null ? null : shapes[y];
        return line == null ? CellShape.EMPTY : line[x];
    }

    @SuppressWarnings("ReferenceEquality") // The constant is the common case; equals covers the rest.
    void setShape(int x, int y, CellShape shape) {
        boolean plain = shape == CellShape.FULL || (!shape.isEmpty() && shape.equals(CellShape.FULL));
        full[y] = withBit(full[y], x, plain);
        CellShape[] line = shapes == null ? null : shapes[y];
        if (line == null && !plain && !shape.isEmpty()) {
            if (shapes == null) shapes = new CellShape[SIZE][];
            line = new CellShape[SIZE];
            Arrays.fill(line, CellShape.EMPTY);
            shapes[y] = line;
        }
        if (line != null) line[x] = shape;
        solid[y] = withBit(solid[y], x, plain || shape.isSolid() || occupants(x, y) > 0);
    }

    int occupants(int x, int y) {
        int[] line = occupants == null ? null : occupants[y];
        return line == null ? 0 : line[x];
    }

    void addOccupants(int x, int y, int change) {
        if (occupants == null) occupants = new int[SIZE][];
        int[] line = occupants[y];
        if (line == null) {
            line = new int[SIZE];
            occupants[y] = line;
        }
        line[x] += change;
        solid[y] = withBit(solid[y], x, line[x] > 0 || shape(x, y).isSolid());
    }

    private static long withBit(long bits, int index, boolean on) {
        return on ? bits | 1L << index : bits & ~(1L << index);
    }
}
