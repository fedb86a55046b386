package rgame.scene.ui;

/** Where one rectangle stands within another. */
public enum Placement {
    /** The top-left corner. */
    TOP_LEFT(0, 0),
    /** The middle of the top edge. */
    TOP(0.5, 0),
    /** The top-right corner. */
    TOP_RIGHT(1, 0),
    /** The middle of the left edge. */
    LEFT(0, 0.5),
    /** The middle. */
    CENTER(0.5, 0.5),
    /** The middle of the right edge. */
    RIGHT(1, 0.5),
    /** The bottom-left corner. */
    BOTTOM_LEFT(0, 1),
    /** The middle of the bottom edge. */
    BOTTOM(0.5, 1),
    /** The bottom-right corner. */
    BOTTOM_RIGHT(1, 1);

    final double across;
    final double down;

    Placement(double across, double down) {
        this.across = across;
        this.down = down;
    }
}
