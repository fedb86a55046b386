package rgame.api.engine;

import rgame.api.graphics.Bounds;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;

/** The renderer as the scene tree sees it: what games may do, plus node boundaries and views. */
public interface FrameRenderer extends Renderer {
    /** The most views that can be open together. */
    int MAX_VIEWS = 8;

    /** Saves the state behind a fence that {@link #pop} cannot pass. Returns the token for {@link #restore}. */
    int save();

    /** Goes back to before a {@link #save}, whatever was pushed, or whichever views were opened, since. */
    void restore(int token);

    /** Starts one node's own drawing, the span that {@link #z} sorts. Spans do not nest. */
    void beginContent();

    /** Ends that span and puts it in {@code z} order. */
    void endContent();

    /**
     * For a node with no children, does the work of {@link #save}, a move to (x, y), a turn and {@link #beginContent}, in
     * less time. Nothing but {@link #endLeaf} undoes it.
     */
    void beginLeaf(double x, double y, double angle);

    /** Ends the span that {@link #beginLeaf} began, and goes back to the state before it. */
    void endLeaf();

    /** Whether the last span used something that differs between the open views, such as the visible area. */
    boolean contentDependsOnView();

    /** Shows the last span in the first view alone, so that it can be drawn again for each of the others. */
    void keepContentInFirstView();

    /**
     * The direct path for a leaf: draws an image in the rectangle (left, top, width, height) of a space that stands at
     * (x, y), turned by {@code angle}. A negative size mirrors. Nothing in it lies farther than {@code reach} from (x,
     * y), which is what culling tests. The tint is {@code 0xRRGGBBAA}.
     */
    void sprite(
            Image image,
            double x,
            double y,
            double angle,
            float left,
            float top,
            float width,
            float height,
            float reach,
            int tint);

    /** Draws many sprites in index order, a fraction of the way from their previous places (0) to their latest (1). */
    void sprites(SpriteArrays sprites, double tickFraction);

    /**
     * Starts a new set of views, which lasts until the enclosing {@link #restore}. What follows is recorded once and
     * shown in each view that {@link #addView} then adds.
     *
     * @param keepTransform whether the current transform goes on applying, inside the views' own
     */
    void openViews(boolean keepTransform);

    /** Adds a view: a rectangle of the logical screen whose top-left corner shows the point (left, top). */
    void addView(int x, int y, int width, int height, double left, double top, double zoom);

    /**
     * Until the enclosing {@link #restore}, draws into the light map, which it first clears to the ambient light. The
     * map holds half of each light, so mid-grey leaves a scene as it is. The colour is {@code 0xRRGGBBAA}.
     */
    void beginLight(int ambient);

    /** Adds a triangle of light. Each corner's alpha says how near the light it is, from 255 at the light to 0. */
    void lightTriangle(double x1, double y1, int c1, double x2, double y2, int c2, double x3, double y3, int c3);

    /** Multiplies what each view shows so far by the light map. */
    void applyLight();

    /** Whether the open views are close enough together for one recording to be precise in them all. */
    boolean canShareViews();

    /** Until the enclosing {@link #restore}, draws for just one of the open views. */
    void selectView(int index);

    /** Like {@link #visibleArea}, for one of the open views, and without making the drawing depend on it. */
    Bounds visibleArea(int view, Bounds out);
}
