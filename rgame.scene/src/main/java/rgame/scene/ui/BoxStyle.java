package rgame.scene.ui;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;

/** A way to fill a rectangle of any size: a shape, a {@link NineSlice}, or a lambda of the game's own. */
@FunctionalInterface
public interface BoxStyle {
    /** Draws over a rectangle, given from its top-left corner. */
    void draw(Renderer renderer, double x, double y, double width, double height);

    /** A rectangle with round corners. A radius too large for it makes a pill, or a disc. */
    static BoxStyle rounded(double radius, Color fill) {
        return rounded(radius, fill, 0, fill);
    }

    /** A rectangle with round corners, and a border just inside its edge. */
    static BoxStyle rounded(double radius, Color fill, double border, Color borderColor) {
        return new RoundedBox(radius, fill, border, borderColor);
    }
}
