package rgame.scene.sprite;

/** Which point of a picture stands on its node's origin. */
public enum Anchor {
    /** The middle. The default. */
    CENTER(0.5, 0.5),
    /** The middle of the bottom edge: the feet. */
    BOTTOM(0.5, 1),
    /** The top-left corner. */
    TOP_LEFT(0, 0);

    private final double across;
    private final double down;

    Anchor(double across, double down) {
        this.across = across;
        this.down = down;
    }

    /** How far across the picture the point lies, from 0 to 1. */
    public double across() {
        return across;
    }

    /** How far down the picture the point lies, from 0 to 1. */
    public double down() {
        return down;
    }
}
