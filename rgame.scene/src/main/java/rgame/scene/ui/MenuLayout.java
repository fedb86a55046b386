package rgame.scene.ui;

import rgame.api.math.Trig;

/** Where a menu's buttons go. Every slot has the same size. Immutable. */
public final class MenuLayout {
    enum Kind {
        COLUMN,
        ROW,
        GRID,
        RING
    }

    static final double DEFAULT_SPACING = 8;

    final double slotWidth;
    final double slotHeight;
    final double radius;
    final Kind kind;
    final int columns;
    final double spacing;
    final int visibleRows;

    private MenuLayout(
            Kind kind,
            int columns,
            double radius,
            double slotWidth,
            double slotHeight,
            double spacing,
            int visibleRows) {
        if (!(slotWidth > 0 && slotHeight > 0)) {
            throw new IllegalArgumentException(
                    "A menu's slots need a size above 0, not " + slotWidth + "x" + slotHeight);
        }
        if (columns < 1 || visibleRows < 1 || !(radius >= 0 && spacing >= 0)) {
            throw new IllegalArgumentException(
                    "A menu needs at least 1 column and 1 visible row, and no negative radius or spacing");
        }
        this.kind = kind;
        this.columns = columns;
        this.radius = radius;
        this.slotWidth = slotWidth;
        this.slotHeight = slotHeight;
        this.spacing = spacing;
        this.visibleRows = visibleRows;
    }

    /** Slots from the top down. Up and down step; left and right adjust the focused button. */
    public static MenuLayout column(double slotWidth, double slotHeight) {
        return new MenuLayout(Kind.COLUMN, 1, 0, slotWidth, slotHeight, DEFAULT_SPACING, Integer.MAX_VALUE);
    }

    /** Slots from left to right. Left and right step; up and down adjust the focused button. */
    public static MenuLayout row(double slotWidth, double slotHeight) {
        return new MenuLayout(
                Kind.ROW, Integer.MAX_VALUE, 0, slotWidth, slotHeight, DEFAULT_SPACING, Integer.MAX_VALUE);
    }

    /** Slots in reading order. All four directions step, and each row and column wraps. */
    public static MenuLayout grid(int columns, double slotWidth, double slotHeight) {
        return new MenuLayout(Kind.GRID, columns, 0, slotWidth, slotHeight, DEFAULT_SPACING, Integer.MAX_VALUE);
    }

    /** Slots centred on a circle about the menu's origin, clockwise from the top. */
    public static MenuLayout ring(double radius, double slotWidth, double slotHeight) {
        return new MenuLayout(Kind.RING, Integer.MAX_VALUE, radius, slotWidth, slotHeight, 0, Integer.MAX_VALUE);
    }

    /** This layout with another gap between slots than 8. */
    public MenuLayout withSpacing(double gap) {
        return new MenuLayout(kind, columns, radius, slotWidth, slotHeight, gap, visibleRows);
    }

    /** This layout showing at most so many rows. It scrolls by whole rows, as little as shows the focus. */
    public MenuLayout withVisibleRows(int rows) {
        return new MenuLayout(kind, columns, radius, slotWidth, slotHeight, spacing, rows);
    }

    boolean isRing() {
        return kind == Kind.RING;
    }

    /** Whether a heading moves the focus. Otherwise it adjusts the focused button. */
    boolean steps(Heading heading) {
        return kind == Kind.COLUMN ? heading.dy != 0 : kind != Kind.ROW || heading.dx != 0;
    }

    int columns(int count) {
        return Math.clamp(count, 1, columns);
    }

    int rows(int count) {
        return Math.ceilDiv(count, columns);
    }

    int shownRows(int count) {
        return Math.min(rows(count), visibleRows);
    }

    int rowOf(int index) {
        return index / columns;
    }

    double width(int count) {
        return isRing() ? diameter() : columns(count) * (slotWidth + spacing) - spacing;
    }

    double height(int count) {
        return isRing() ? diameter() : Math.max(0, shownRows(count) * (slotHeight + spacing) - spacing);
    }

    /** A slot's left edge: from the first slot's, or in a ring from its centre. */
    double slotX(int index, int count) {
        return isRing()
                ? radius * Trig.sin(Math.TAU * index / count) - slotWidth / 2
                : index % columns * (slotWidth + spacing);
    }

    double slotY(int index, int count, int firstRow) {
        return isRing()
                ? -radius * Trig.cos(Math.TAU * index / count) - slotHeight / 2
                : (rowOf(index) - firstRow) * (slotHeight + spacing);
    }

    private double diameter() {
        return 2 * radius + Math.max(slotWidth, slotHeight);
    }
}
