package rgame.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;

/**
 * One rectangle of the screen that is being drawn, and the camera that it looks through, if any. {@link Viewports}
 * reuses its views, so read one and let it go; hold the player or the viewports instead.
 *
 * <p>What a view shows is in its <em>content</em> space: the world under a camera, and otherwise pixels from its own
 * top-left corner.
 */
public final class View {
    private final List<View> alone = List.of(this);
    private int x;
    private int y;
    private int width;
    private int height;
    private double left;
    private double top;
    private double zoom = 1;
    private @Nullable Camera camera;
    private @Nullable Player player;

    // While a node is drawn once for several views, the first stands in for them all, and notes whether it was asked
    // anything that another might answer differently.
    private List<View> others = List.of();
    private boolean standingIn;
    private boolean asked;

    View() {}

    /** Where its left edge is on the screen. This places the view; do not add it when laying out inside. */
    public int x() {
        asked = true;
        return x;
    }

    /** Where its top edge is on the screen. */
    public int y() {
        asked = true;
        return y;
    }

    /** Its width on the screen, in logical pixels. */
    public int width() {
        asked = true;
        return width;
    }

    /** Its height on the screen, in logical pixels. */
    public int height() {
        asked = true;
        return height;
    }

    /** The camera, or null in screen space. */
    public @Nullable Camera camera() {
        asked = true;
        return camera;
    }

    /** Whose view it is: null for the whole screen and a solo view, and the first of players who share a camera. */
    public @Nullable Player player() {
        asked = true;
        return player;
    }

    /** Screen pixels for each unit of content. */
    public double zoom() {
        asked = true;
        return zoom;
    }

    /** The least content x that it shows. */
    public double left() {
        return toContentX(x);
    }

    /** The least content y that it shows. */
    public double top() {
        return toContentY(y);
    }

    /** The greatest content x that it shows. */
    public double right() {
        return toContentX(x + width);
    }

    /** The greatest content y that it shows. */
    public double bottom() {
        return toContentY(y + height);
    }

    /** Where the content's origin lands across the screen. */
    public double offsetX() {
        return toScreenX(0);
    }

    /** Where the content's origin lands down the screen. */
    public double offsetY() {
        return toScreenY(0);
    }

    /** The screen x of a content x. */
    public double toScreenX(double contentX) {
        return x() + (contentX - left) * zoom;
    }

    /** The screen y of a content y. */
    public double toScreenY(double contentY) {
        return y() + (contentY - top) * zoom;
    }

    /** The content x at a screen x. */
    public double toContentX(double screenX) {
        return left + (screenX - x()) / zoom;
    }

    /** The content y at a screen y. */
    public double toContentY(double screenY) {
        return top + (screenY - y()) / zoom;
    }

    /** Whether a point of the screen is in its rectangle. */
    public boolean contains(double screenX, double screenY) {
        return screenX >= x() && screenY >= y && screenX < x + width && screenY < y + height;
    }

    /** Whether any of a rectangle of content shows. Touching the edge is not showing. */
    public boolean isVisible(double x, double y, double width, double height) {
        boolean visible = overlaps(x, y, width, height);
        for (int i = 1; standingIn && i < others.size(); i++) {
            asked |= others.get(i).overlaps(x, y, width, height) != visible;
        }
        return visible;
    }

    private boolean overlaps(double x, double y, double width, double height) {
        return x + width > left && y + height > top && x < left + this.width / zoom && y < top + this.height / zoom;
    }

    void place(int x, int y, int width, int height, @Nullable Player player) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.player = player;
    }

    void setPlayer(@Nullable Player player) {
        if (this.player != player) {
            this.player = player;
        }
    }

    void lookThrough(Camera camera, double tickFraction) {
        if (this.camera != camera) {
            this.camera = camera;
        }
        zoom = camera.zoomAt(tickFraction);
        left = camera.leftAt(tickFraction, width);
        top = camera.topAt(tickFraction, height);
    }

    void addTo(FrameRenderer frame) {
        frame.addView(x, y, width, height, left, top, zoom);
    }

    List<View> alone() {
        return alone;
    }

    void standFor(List<View> all) {
        if (others != all) {
            others = all;
        }
        standingIn = true;
        asked = false;
    }

    /** Returns whether what was drawn meanwhile may differ in the other views. */
    boolean stopStandingIn() {
        standingIn = false;
        return asked;
    }

    @Override
    public String toString() {
        return "View " + width + "x" + height + " at (" + x + ", " + y + ")";
    }
}
