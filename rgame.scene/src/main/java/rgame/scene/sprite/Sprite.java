package rgame.scene.sprite;

import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.graphics.Image;

/** Shows one image on its node, turned as the node is turned. The node takes the picture's size. */
public final class Sprite extends AnchoredSprite {
    private @Nullable String path;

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
        setAnchor(anchor);
        show(image);
    }

    /** A sprite of the image at a path, with another anchor. */
    public Sprite(String path, Anchor anchor) {
        this.path = path;
        setAnchor(anchor);
    }

    /** The image, or null while one given by path has not loaded. */
    public @Nullable Image image() {
        return quadImage();
    }

    /** The path or name that it was given, or null if it was given an image. */
    public @Nullable String imagePath() {
        return path;
    }

    /** Shows another image. */
    public void setImage(Image image) {
        path = null;
        show(image);
    }

    /** Shows the image with this media path or registered name. */
    public void setImage(String path) {
        if (isAttached()) {
            show(system(Assets.class).image(path));
        }
        this.path = path;
    }

    @Override
    protected void onAttach() {
        if (path != null) {
            show(system(Assets.class).image(path));
        }
    }

    @Override
    void reshow() {
        show(quadImage());
    }

    private void show(@Nullable Image image) {
        place(image, 0, 0, image == null ? 0 : image.width(), image == null ? 0 : image.height(), false);
    }
}
