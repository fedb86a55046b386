package rgame.scene.world;

import rgame.scene.Component;
import rgame.scene.check.Amounts;

/** The bounds of a scene that has no grid. Add it to the scene's node. It is fixed, and does not follow the window. */
public final class World extends Component implements WorldBounds {
    private final double left;
    private final double top;
    private final double width;
    private final double height;

    /** A world that starts at (0, 0). */
    public World(double width, double height) {
        this(0, 0, width, height);
    }

    /** A world with its top-left corner anywhere. */
    public World(double left, double top, double width, double height) {
        this.left = Amounts.finite(this, "left edge", left);
        this.top = Amounts.finite(this, "top edge", top);
        this.width = Amounts.positive(this, "width", width);
        this.height = Amounts.positive(this, "height", height);
    }

    @Override
    public double worldLeft() {
        return left;
    }

    @Override
    public double worldTop() {
        return top;
    }

    @Override
    public double worldWidth() {
        return width;
    }

    @Override
    public double worldHeight() {
        return height;
    }
}
