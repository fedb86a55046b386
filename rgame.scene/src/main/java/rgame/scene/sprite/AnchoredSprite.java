package rgame.scene.sprite;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;
import rgame.scene.QuadComponent;
import rgame.scene.StateHash;

/** What a {@link Sprite} and an {@link AnimatedSprite} share: how the picture is anchored, scaled and mirrored. */
public abstract sealed class AnchoredSprite extends QuadComponent permits Sprite, AnimatedSprite {
    private Anchor anchor = Anchor.CENTER;
    private double scale = 1;
    private boolean flippedX;
    private boolean flippedY;

    AnchoredSprite() {}

    /** Which point of the picture stands on the node. */
    public final Anchor anchor() {
        return anchor;
    }

    /** Sets which point of the picture stands on the node. */
    public final void setAnchor(Anchor anchor) {
        this.anchor = anchor;
        reshow();
    }

    /** Its size, as a multiple of the image's. */
    public final double scale() {
        return scale;
    }

    /** Scales the picture about its anchor. */
    public final void setScale(double scale) {
        if (!(scale >= 0) || Double.isInfinite(scale)) {
            throw new IllegalArgumentException(
                    this + ": the scale must be 0 or more, not " + scale + ". To mirror it, use setFlipped.");
        }
        this.scale = scale;
        reshow();
    }

    /** Whether it is mirrored left to right. */
    public final boolean isFlippedX() {
        return flippedX;
    }

    /** Whether it is mirrored top to bottom. */
    public final boolean isFlippedY() {
        return flippedY;
    }

    /** Mirrors the picture within the same rectangle. */
    public final void setFlipped(boolean leftToRight, boolean topToBottom) {
        flippedX = leftToRight;
        flippedY = topToBottom;
        reshow();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(scale);
        hash.add(anchor.ordinal());
        hash.add(flippedX);
        hash.add(flippedY);
    }

    /** Places the present picture again, after a setting has changed. */
    abstract void reshow();

    /** Shows an image that stands at (left, top) within a whole picture of the given size, which is what is anchored. */
    final void place(@Nullable Image image, int left, int top, int wholeWidth, int wholeHeight, boolean mirrored) {
        boolean backwards = flippedX != mirrored;
        setQuad(
                image,
                ((backwards ? wholeWidth - left : left) - wholeWidth * anchor.across()) * scale,
                ((flippedY ? wholeHeight - top : top) - wholeHeight * anchor.down()) * scale,
                image == null ? 0 : image.width() * (backwards ? -scale : scale),
                image == null ? 0 : image.height() * (flippedY ? -scale : scale));
    }
}
