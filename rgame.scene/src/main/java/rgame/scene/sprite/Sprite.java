package rgame.scene.sprite;

import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.graphics.Image;
import rgame.scene.QuadComponent;
import rgame.scene.StateHash;

/** Shows one image on its node, turned as the node is turned. The node takes the picture's size. */
public final class Sprite extends QuadComponent {
    private @Nullable String path;
    private Anchor anchor = Anchor.CENTER;
    private double scale = 1;
    private boolean flippedX;
    private boolean flippedY;

    /** A sprite of an image, centred on the node. */
    public Sprite(Image image) {
        show(image);
    }

    /** A sprite of the image with this media path or registered name, which loads when the node enters the tree. */
    public Sprite(String path) {
        this.path = path;
    }

    /** A sprite of an image, with another anchor. */
    public Sprite(Image image, Anchor anchor) {
        this.anchor = anchor;
        show(image);
    }

    /** A sprite of the image at a path, with another anchor. */
    public Sprite(String path, Anchor anchor) {
        this.path = path;
        this.anchor = anchor;
    }

    /** The image, or null while one given by path has not loaded. */
    public @Nullable Image image() {
        return quadImage();
    }

    /** Shows another image. */
    public void setImage(Image image) {
        path = null;
        show(image);
    }

    /** Which point of the picture stands on the node. */
    public Anchor anchor() {
        return anchor;
    }

    /** Sets which point of the picture stands on the node. */
    public void setAnchor(Anchor anchor) {
        this.anchor = anchor;
        show(quadImage());
    }

    /** Its size, as a multiple of the image's. */
    public double scale() {
        return scale;
    }

    /** Scales the picture about its anchor. */
    public void setScale(double scale) {
        if (!(scale >= 0) || Double.isInfinite(scale)) {
            throw new IllegalArgumentException(
                    this + ": the scale must be 0 or more, not " + scale + ". To mirror it, use setFlipped.");
        }
        this.scale = scale;
        show(quadImage());
    }

    /** Whether it is mirrored left to right. */
    public boolean isFlippedX() {
        return flippedX;
    }

    /** Whether it is mirrored top to bottom. */
    public boolean isFlippedY() {
        return flippedY;
    }

    /** Mirrors the picture within the same rectangle. */
    public void setFlipped(boolean leftToRight, boolean topToBottom) {
        flippedX = leftToRight;
        flippedY = topToBottom;
        show(quadImage());
    }

    @Override
    protected void onAttach() {
        if (path != null) {
            show(system(Assets.class).image(path));
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(scale);
        hash.add(anchor.ordinal());
        hash.add(flippedX);
        hash.add(flippedY);
    }

    private void show(@Nullable Image image) {
        double width = image == null ? 0 : image.width() * scale;
        double height = image == null ? 0 : image.height() * scale;
        double left = (flippedX ? width : 0) - width * anchor.across();
        double top = (flippedY ? height : 0) - height * anchor.down();
        setQuad(image, left, top, flippedX ? -width : width, flippedY ? -height : height);
    }
}
