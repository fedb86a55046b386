package rgame.scene.world;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What fills one cell of a {@link SolidGrid}. Coordinates are fractions of the cell, from (0, 0) at its top left to (1,
 * 1), so a shape fits any cell size. Shapes are immutable: build one for each kind of tile and share it.
 *
 * @param outlines the pieces that stop a mover
 * @param tags names that the cell carries, such as {@code "water"}; they stop nothing
 */
public record CellShape(List<Outline> outlines, List<String> tags) {
    /** An open cell. */
    public static final CellShape EMPTY = new CellShape(List.of(), List.of());

    /** A wholly solid cell. */
    public static final CellShape FULL = new CellShape(List.of(Outline.SQUARE), List.of());

    /** A platform along the cell's top edge, which stops only what comes down onto it. */
    public static final CellShape ONE_WAY = FULL.oneWay();

    /** Copies both lists. */
    public CellShape {
        outlines = List.copyOf(outlines);
        tags = List.copyOf(tags);
    }

    /** A solid rectangle, from its top-left corner. What lies outside the cell is cut off. */
    public static CellShape box(double x, double y, double width, double height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("A cell's box cannot be " + width + " by " + height + ".");
        }
        return polygon(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    /** Ground that rises from the cell's bottom edge to these heights at its two sides, each from 0 to 1. */
    public static CellShape slope(double leftHeight, double rightHeight) {
        return polygon(0, 1 - leftHeight, 1, 1 - rightHeight, 1, 1, 0, 1);
    }

    /**
     * A solid polygon, given as x, y, x, y and so on in either direction round it. What lies outside the cell is cut
     * off, and a polygon with no area there gives {@link #EMPTY}.
     */
    public static CellShape polygon(double... points) {
        if (points.length % 2 != 0 || !Arrays.stream(points).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException(
                    "A cell's polygon needs pairs of finite numbers, but got " + Arrays.toString(points) + ".");
        }
        double[] inside = Outline.clipped(points);
        double area = Outline.doubleArea(inside);
        if (Math.abs(area) < 1e-12) return EMPTY;
        if (Math.abs(area) > 2 - 1e-12) return FULL;
        return new CellShape(
                List.of(new Outline(area > 0 ? inside : Outline.reversed(inside), false, false)), List.of());
    }

    /** An open cell that carries a tag. */
    public static CellShape sensor(String tag) {
        return EMPTY.tagged(tag);
    }

    /** This shape, stopping only what comes down onto it. */
    public CellShape oneWay() {
        return new CellShape(outlines.stream().map(Outline::asOneWay).toList(), tags);
    }

    /** This shape, casting no shadow: water, a pit or a fence. It stops movers and rays as before. */
    public CellShape seeThrough() {
        return new CellShape(outlines.stream().map(Outline::asSeeThrough).toList(), tags);
    }

    /** This shape with one more tag. */
    public CellShape tagged(String tag) {
        return plus(new CellShape(List.of(), List.of(tag)));
    }

    /** Both shapes in one cell, as where two layers of a map overlap. */
    public CellShape plus(CellShape other) {
        if (other.isEmpty() || other.equals(this)) return this;
        if (isEmpty()) return other;
        return new CellShape(
                isOpaque() || other.isOpaque() ? FULL.outlines : union(outlines, other.outlines),
                union(tags, other.tags));
    }

    /** Whether it has neither an outline nor a tag. */
    public boolean isEmpty() {
        return outlines.isEmpty() && tags.isEmpty();
    }

    /** Whether any of it stops a mover from every side. Routes keep out of such a cell. */
    public boolean isSolid() {
        for (int i = 0; i < outlines.size(); i++) {
            if (!outlines.get(i).isOneWay()) return true;
        }
        return false;
    }

    /** Whether it is solid from edge to edge. */
    public boolean isFull() {
        for (int i = 0; i < outlines.size(); i++) {
            if (outlines.get(i).isFull()) return true;
        }
        return false;
    }

    /** Whether it is solid and casts a shadow from edge to edge. */
    public boolean isOpaque() {
        return outlines.size() == 1 && outlines.getFirst().equals(Outline.SQUARE);
    }

    /** Whether it carries this tag. */
    public boolean hasTag(String tag) {
        return tags.contains(tag);
    }

    // Written out because comparing lists makes an iterator, and a game may edit cells in every tick.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellShape that && same(outlines, that.outlines) && same(tags, that.tags);
    }

    @Override
    public int hashCode() {
        return 31 * hash(outlines) + hash(tags);
    }

    private static <T> boolean same(List<T> first, List<T> second) {
        boolean same = first.size() == second.size();
        for (int i = 0; same && i < first.size(); i++) same = first.get(i).equals(second.get(i));
        return same;
    }

    private static int hash(List<?> items) {
        int hash = 1;
        for (int i = 0; i < items.size(); i++) hash = 31 * hash + items.get(i).hashCode();
        return hash;
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
