package rgame.scene.sprite;

/** A point of a rectangle: the one of a picture that stands on its node, or the one that a layout keeps to. */
public enum Anchor {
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
    /** The middle of the bottom edge: a character's feet. */
    BOTTOM(0.5, 1),
    /** The bottom-right corner. */
    BOTTOM_RIGHT(1, 1);

    private final double across;
    private final double down;

    Anchor(double across, double down) {
        this.across = across;
        this.down = down;
    }

    /** How far across the rectangle the point lies, from 0 to 1. */
    public double across() {
        return across;
    }

    /** How far down the rectangle the point lies, from 0 to 1. */
    public double down() {
        return down;
    }
}
