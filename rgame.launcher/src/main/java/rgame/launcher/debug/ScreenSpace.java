package rgame.launcher.debug;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a renderer's transform, view, clip and fade, to say where on the logical screen a point lands. */
public final class ScreenSpace implements Cloneable {
    /** A rectangle of the logical screen. */
    public record Box(double left, double top, double right, double bottom) {
        Box within(Box other) {
            return new Box(
                    Math.max(left, other.left),
                    Math.max(top, other.top),
                    Math.min(right, other.right),
                    Math.min(bottom, other.bottom));
        }
    }

    private record Window(Box box, double shiftX, double shiftY, double zoom) {}

    private final Box screen;
    // A point (x, y) is (a x + c y + shiftX, b x + d y + shiftY) in the view's content.
    private double a = 1;
    private double b;
    private double c;
    private double d = 1;
    private double shiftX;
    private double shiftY;
    private double opacity = 1;
    private Box clip;
    private Window view;
    private List<Window> views = new ArrayList<>();

    /** The space of a whole screen. */
    public ScreenSpace(int width, int height) {
        screen = new Box(0, 0, width, height);
        clip = screen;
        view = new Window(screen, 0, 0, 1);
    }

    /** The corners of a rectangle, as pairs of x and y. */
    public static double[] corners(double x, double y, double width, double height) {
        return new double[] {x, y, x + width, y, x, y + height, x + width, y + height};
    }

    /** A space that starts as this one is. */
    public ScreenSpace copy() {
        try {
            return (ScreenSpace) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Moves the origin. */
    public void translate(double x, double y) {
        shiftX += a * x + c * y;
        shiftY += b * x + d * y;
    }

    /** Turns about the origin. */
    public void rotate(double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double oldA = a;
        double oldB = b;
        a = oldA * cos + c * sin;
        b = oldB * cos + d * sin;
        c = c * cos - oldA * sin;
        d = d * cos - oldB * sin;
    }

    /** Scales about the origin. */
    public void scale(double x, double y) {
        a *= x;
        b *= x;
        c *= y;
        d *= y;
    }

    /** Multiplies the opacity. */
    public void fade(double factor) {
        opacity *= factor;
    }

    /** What colours' alpha is multiplied by. */
    public double opacity() {
        return opacity;
    }

    /** Narrows the clip to a rectangle. */
    public void clip(double x, double y, double width, double height) {
        clip = clip.within(boxRound(corners(x, y, width, height)));
    }

    /** Starts a new set of views. */
    public void openViews(boolean keepTransform) {
        views = new ArrayList<>();
        if (!keepTransform) {
            a = d = 1;
            b = c = shiftX = shiftY = 0;
        }
    }

    /** Adds a rectangle of the screen whose top-left corner shows the point (left, top). */
    public void addView(double x, double y, double width, double height, double left, double top, double zoom) {
        views.add(new Window(new Box(x, y, x + width, y + height), x - left * zoom, y - top * zoom, zoom));
        selectView(0);
    }

    /** Draws through one of the open views. */
    public void selectView(int index) {
        view = views.get(index);
    }

    /** The part that shows of the box round some points, given as pairs of x and y; null if none does. */
    public @Nullable Box visiblePart(double[] points) {
        Box whole = boxRound(points);
        Box shown = clip.within(view.box).within(screen);
        boolean overlaps = whole.right > shown.left
                && whole.left < shown.right
                && whole.bottom > shown.top
                && whole.top < shown.bottom;
        return overlaps && shown.left < shown.right && shown.top < shown.bottom ? whole.within(shown) : null;
    }

    private Box boxRound(double[] points) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = right;
        for (int i = 0; i + 1 < points.length; i += 2) {
            double x = (a * points[i] + c * points[i + 1] + shiftX) * view.zoom + view.shiftX;
            double y = (b * points[i] + d * points[i + 1] + shiftY) * view.zoom + view.shiftY;
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x);
            bottom = Math.max(bottom, y);
        }
        return new Box(left, top, right, bottom);
    }
}
