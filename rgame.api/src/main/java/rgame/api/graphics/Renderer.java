package rgame.api.graphics;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a node draws with. Coordinates are the node's own: the origin is the node, turned as it is turned, with y down
 * and angles in radians, clockwise. Drawing outside a draw hook is an error.
 *
 * <p>Transform, clip, fade, blend, material, target, band and z are state. A hook may change them freely, since the tree restores them
 * when it returns; {@link #push} and {@link #pop} limit a change to part of a hook.
 *
 * {@snippet :
 * renderer.push();
 * renderer.rotate(aim);
 * renderer.rect(0, -2, 20, 4, Color.GRAY);
 * renderer.pop();
 * }
 */
public interface Renderer {
    /** The least value of {@link #z}. */
    int MIN_Z = -512;

    /** The greatest value of {@link #z}. */
    int MAX_Z = 511;

    /** The colour of {@link #debugBox} and {@link #debugCircle}. */
    Color DEBUG_COLOR = Color.rgba(255, 40, 40, 120);

    // Shapes

    /** Fills a rectangle from its top-left corner. */
    void rect(double x, double y, double width, double height, Color color);

    /** Fills a convex four-sided shape, given its corners in order round it. */
    default void quad(
            double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4, Color color) {
        triangle(x1, y1, x2, y2, x3, y3, color);
        triangle(x1, y1, x3, y3, x4, y4, color);
    }

    /** Fills a triangle. */
    default void triangle(double x1, double y1, double x2, double y2, double x3, double y3, Color color) {
        triangle(x1, y1, color, x2, y2, color, x3, y3, color);
    }

    /** Fills a triangle, blending between a colour at each corner. */
    void triangle(double x1, double y1, Color c1, double x2, double y2, Color c2, double x3, double y3, Color c3);

    /** Draws a line one pixel thick. */
    default void line(double x1, double y1, double x2, double y2, Color color) {
        line(x1, y1, x2, y2, 1, color);
    }

    /** Draws a line with square ends. */
    void line(double x1, double y1, double x2, double y2, double thickness, Color color);

    /** Fills a smooth-edged circle about its centre. */
    void circle(double x, double y, double radius, Color color);

    /** Fills a smooth-edged ellipse about its centre. */
    void ellipse(double x, double y, double radiusX, double radiusY, Color color);

    /** Outlines a circle. The line lies inside the radius. */
    void ring(double x, double y, double radius, double thickness, Color color);

    /** Fills a smooth-edged rectangle with round corners, from its top-left corner. */
    default void roundedRect(double x, double y, double width, double height, double radius, Color color) {
        roundedRectOutline(x, y, width, height, radius, Double.POSITIVE_INFINITY, color);
    }

    /** Outlines a rectangle with round corners. The line lies inside the rectangle. */
    void roundedRectOutline(
            double x, double y, double width, double height, double radius, double thickness, Color color);

    /** Draws a smooth line through points given as x, y, x, y and so on. */
    default void polyline(double[] points, double thickness, Color color) {
        polyline(points, points.length / 2, false, thickness, color);
    }

    /** Draws a smooth line through the first {@code count} points, and back to the first if it is closed. */
    void polyline(double[] points, int count, boolean closed, double thickness, Color color);

    /** Fills a smooth-edged polygon, convex or not, that does not cross itself. Its points are x, y, x, y and so on. */
    default void polygon(double[] points, Color color) {
        polygon(points, points.length / 2, color);
    }

    /** Fills the polygon of the first {@code count} points. */
    void polygon(double[] points, int count, Color color);

    /** Fills a rectangle that blends from one colour at its top to another at its bottom. */
    default void gradient(double x, double y, double width, double height, Color top, Color bottom) {
        gradient(x, y, width, height, top, top, bottom, bottom);
    }

    /** Fills a rectangle that blends between a colour at each corner, clockwise from the top left. */
    default void gradient(
            double x,
            double y,
            double width,
            double height,
            Color topLeft,
            Color topRight,
            Color bottomRight,
            Color bottomLeft) {
        triangle(x, y, topLeft, x + width, y, topRight, x + width, y + height, bottomRight);
        triangle(x, y, topLeft, x + width, y + height, bottomRight, x, y + height, bottomLeft);
    }

    /** Fills a circle that blends from one colour at its centre to another at its edge, such as a glow. */
    void radialGradient(double x, double y, double radius, Color centre, Color edge);

    /** Fills a rectangle in see-through red. */
    default void debugBox(double x, double y, double width, double height) {
        rect(x, y, width, height, DEBUG_COLOR);
    }

    /** Fills a circle in see-through red. */
    default void debugCircle(double x, double y, double radius) {
        circle(x, y, radius, DEBUG_COLOR);
    }

    // Images

    /** Draws an image centred on a point. */
    default void image(Image image, double x, double y) {
        image(image, x, y, 0, 1, Color.WHITE);
    }

    /** Draws the image with this registered name or media path, centred on a point. */
    void image(String id, double x, double y);

    /** Draws an image centred on a point, turned and scaled about it. The tint multiplies its pixels. */
    void image(Image image, double x, double y, double angle, double scale, Color tint);

    /** Draws an image from its top-left corner. */
    default void imageAt(Image image, double x, double y) {
        imageAt(image, x, y, 1, 1, Color.WHITE);
    }

    /** Draws an image from its top-left corner. A negative scale mirrors it within the same rectangle. */
    default void imageAt(Image image, double x, double y, double scaleX, double scaleY, Color tint) {
        double width = image.width() * scaleX;
        double height = image.height() * scaleY;
        imageQuad(image, x - Math.min(width, 0), y - Math.min(height, 0), width, 0, 0, height, tint);
    }

    /** Draws an image at its natural size, from the origin. */
    default void background(Image image) {
        imageAt(image, 0, 0);
    }

    /**
     * Draws an image onto any parallelogram: its top-left corner lands on (x, y), its top edge runs along (acrossX,
     * acrossY) and its left edge along (downX, downY).
     */
    void imageQuad(
            Image image, double x, double y, double acrossX, double acrossY, double downX, double downY, Color tint);

    // Text

    /** Draws one line of white text in the default font, from its top-left corner. */
    default void text(CharSequence text, double x, double y) {
        text(text, x, y, Color.WHITE);
    }

    /** Draws one line of text in the default font, from its top-left corner. */
    default void text(CharSequence text, double x, double y, Color color) {
        text(text, x, y, color, font());
    }

    /** Draws one line of text from its top-left corner. */
    default void text(CharSequence text, double x, double y, Color color, Font font) {
        text(text, text.length(), x, y, color, font);
    }

    /** Draws the first {@code length} chars of a line, each where it stands in the whole line. */
    void text(CharSequence text, int length, double x, double y, Color color, Font font);

    /** The default font: Liberation Sans at 18 pixels, unless the game chose another. */
    Font font();

    /** The width of a line in the default font. Works outside draw too. */
    default double textWidth(CharSequence text) {
        return font().width(text);
    }

    /** The line height of the default font. Works outside draw too. */
    default double textHeight() {
        return font().height();
    }

    // State

    /** Saves the state. Nests without limit. */
    void push();

    /** Restores the state that this hook last pushed. */
    void pop();

    /** Moves the origin. */
    void translate(double x, double y);

    /** Turns about the origin. */
    void rotate(double angle);

    /** Turns about a point. */
    default void rotate(double angle, double pivotX, double pivotY) {
        translate(pivotX, pivotY);
        rotate(angle);
        translate(-pivotX, -pivotY);
    }

    /** Scales about the origin. */
    void scale(double x, double y);

    /** Limits drawing to the screen pixels that this rectangle's bounding box touches, within any outer clip. */
    void clip(double x, double y, double width, double height);

    /** Multiplies the opacity of what follows by 0 to 1. */
    void fade(double opacity);

    /** Sets how what follows blends. */
    void blend(Blend blend);

    /** Sends what follows to another band. */
    void band(Band band);

    /** Orders what follows within this node's own drawing: higher covers lower, and equals keep their order. */
    void z(int z);

    /** Fills {@code out} with a box, in the current coordinates, outside which this view shows nothing. */
    Bounds visibleArea(Bounds out);

    // Effects

    /**
     * Colours what follows with a material, as its values are now, or plainly again given null.
     *
     * @throws rgame.api.asset.AssetException if its shader does not compile
     */
    void material(@Nullable Material material);

    /**
     * Redraws everything that this view shows so far through a material. In a world it runs for each view by itself.
     * A clip limits it, and a fade mixes it with the picture that was there.
     */
    void postProcess(Material material);

    /**
     * Sends what follows into an image from {@code Assets.createTarget}, with the origin at its top-left corner and no
     * clip, fade, blend or material. The image keeps its pixels from frame to frame.
     */
    void drawInto(Image target);

    /** Sets every pixel of this view or target, within the clip, to a colour. Nothing is blended. */
    void clear(Color color);

    // Recordings

    /**
     * Bakes what {@code painter} draws, with its transforms and fades, and draws nothing. Clipping, blending, effects, changing
     * band or recording inside it is an error.
     */
    Recording record(Consumer<Renderer> painter);

    /** Replaces what a recording holds, reusing its memory. */
    void record(Recording recording, Consumer<Renderer> painter);

    /** Draws a recording with its origin on a point. */
    default void replay(Recording recording, double x, double y) {
        replay(recording, x, y, Color.WHITE);
    }

    /** Draws a recording with its origin on a point. The tint multiplies all of it. */
    void replay(Recording recording, double x, double y, Color tint);
}
