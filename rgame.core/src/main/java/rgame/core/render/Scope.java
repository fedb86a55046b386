package rgame.core.render;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Bounds;
import rgame.core.atlas.Region;
import rgame.spi.graphics.DeviceTexture;

/** What a batch is placed by: its views, the origin that its records are relative to, its clip and its effects. */
final class Scope {
    /** Keeps a clip whose edge is on a pixel's edge, but for rounding error, from taking one pixel more. */
    private static final double SLACK = 1e-6;

    ViewSet viewSet;
    double originX;
    double originY;

    // In the views' content space, so that it moves with each camera.
    private double clipLeft;
    private double clipTop;
    private double clipRight;
    private double clipBottom;
    private boolean clipped;

    // These outlast the opening of new views.
    @Nullable
    Region target;

    @Nullable
    MaterialUse material;

    boolean lightMap;

    /** Whether it draws over a pixel-art frame that has already been enlarged. */
    boolean overArt;

    Scope(ViewSet viewSet) {
        this.viewSet = viewSet;
    }

    void open(ViewSet views) {
        viewSet = views;
        originX = originY = 0;
        clipLeft = clipTop = -Double.MAX_VALUE;
        clipRight = clipBottom = Double.MAX_VALUE;
        clipped = false;
    }

    /** Narrows the clip to a box in content space. */
    void clip(Bounds box) {
        clipLeft = Math.max(clipLeft, box.left());
        clipTop = Math.max(clipTop, box.top());
        clipRight = Math.min(clipRight, box.right());
        clipBottom = Math.min(clipBottom, box.bottom());
        clipped = true;
    }

    /** Draws plainly into a target or, given null, onto the screen. */
    void aimAt(@Nullable Region newTarget) {
        target = newTarget;
        material = null;
        lightMap = overArt = false;
    }

    /** Fails if this is the texture being drawn into, which no device can read at the same time. */
    void requireNotTarget(@Nullable DeviceTexture texture) {
        if (target != null && target.texture() == texture) {
            throw new IllegalStateException("The target " + target + " is drawn into itself. Use two targets in turn.");
        }
    }

    void inheritEffects(Scope other) {
        target = other.target;
        material = other.material;
        lightMap = other.lightMap;
        overArt = other.overArt;
    }

    void copyFrom(Scope other) {
        inheritEffects(other);
        viewSet = other.viewSet;
        originX = other.originX;
        originY = other.originY;
        clipLeft = other.clipLeft;
        clipTop = other.clipTop;
        clipRight = other.clipRight;
        clipBottom = other.clipBottom;
        clipped = other.clipped;
    }

    /** Sets {@code out} to the pixels of one view that the clip leaves. */
    void pixelsIn(ViewPlacement view, PixelRect out) {
        out.set(view.pixels);
        if (!clipped) {
            return;
        }
        if (clipRight <= clipLeft || clipBottom <= clipTop) {
            out.right = out.left;
            return;
        }
        // A cast to int saturates, which is just what an endless clip needs.
        out.intersect(
                (int) Math.floor(clipLeft * view.scaleX + view.shiftX + SLACK),
                (int) Math.floor(clipTop * view.scaleY + view.shiftY + SLACK),
                (int) Math.ceil(clipRight * view.scaleX + view.shiftX - SLACK),
                (int) Math.ceil(clipBottom * view.scaleY + view.shiftY - SLACK));
    }
}
