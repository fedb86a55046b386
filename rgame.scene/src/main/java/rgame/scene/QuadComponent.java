package rgame.scene;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;

/**
 * A component that shows one image. The tree draws the quad itself, lifted by the node's elevation: a node with nothing
 * else to draw then costs no hook and no change of renderer state, and a still one out of view costs nothing at all.
 */
public abstract class QuadComponent extends Component {
    @Nullable
    Image image;

    float left;
    float top;
    float width;
    float height;
    /** The distance from the node's origin to the farthest corner. */
    float reach;

    int tint = Color.WHITE.packed();

    /** A component that shows nothing yet. */
    protected QuadComponent() {}

    /** The colour that multiplies the image. */
    public final Color tint() {
        return new Color(tint);
    }

    /** Multiplies the image by a colour. White leaves it as it is. */
    public final void setTint(Color tint) {
        this.tint = tint.packed();
    }

    /** The image being shown, or null. */
    protected final @Nullable Image quadImage() {
        return image;
    }

    /**
     * Shows an image, or nothing, with its top-left corner at a point of the node's space. With a negative width or
     * height it runs left or up from there, mirrored.
     */
    protected final void setQuad(@Nullable Image image, double left, double top, double width, double height) {
        if (!Double.isFinite(left + top + width + height)) {
            throw new IllegalArgumentException(this + ": a sprite's size and offset must be finite");
        }
        this.image = image;
        this.left = (float) left;
        this.top = (float) top;
        this.width = (float) width;
        this.height = (float) height;
        double farX = Math.max(Math.abs(left), Math.abs(left + width));
        double farY = Math.max(Math.abs(top), Math.abs(top + height));
        float before = reach;
        reach = (float) Math.sqrt(farX * farX + farY * farY);
        if (reach > before && node != null) {
            node.loosen();
        }
    }

    /** Where the picture's middle is across, in the node's space. */
    public double pictureCenterX() {
        return left + width / 2.0;
    }

    /** Where the picture's bottom edge is, in the node's space. */
    public double pictureBottom() {
        return Math.max(top, top + height);
    }
}
