package rgame.scene.ui;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;

/** The shape that the default look is made of. */
record RoundedBox(double radius, Color fill, double border, Color borderColor) implements BoxStyle {
    @Override
    public void draw(Renderer renderer, double x, double y, double width, double height) {
        double corner = Math.min(radius, Math.min(width, height) / 2);
        renderer.roundedRect(x, y, width, height, corner, fill);
        if (border > 0) renderer.roundedRectOutline(x, y, width, height, corner, border, borderColor);
    }

    /** A bar with round ends. */
    static void pill(Renderer renderer, double x, double y, double width, double height, Color color) {
        if (width > 0) renderer.roundedRect(x, y, width, height, Math.min(width, height) / 2, color);
    }
}
