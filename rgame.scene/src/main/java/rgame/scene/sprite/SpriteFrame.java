package rgame.scene.sprite;

import rgame.api.graphics.Image;

/**
 * One picture of a {@link SpriteSheet}. A sheet may store it with its clear margins trimmed away.
 *
 * @param image the stored pixels
 * @param left how far they stand from the left edge of the whole frame
 * @param top how far they stand from its top edge
 * @param width the width of the whole frame, margins included
 * @param height the height of the whole frame, margins included
 */
public record SpriteFrame(Image image, int left, int top, int width, int height) {
    /** A frame with nothing trimmed. */
    public SpriteFrame(Image image) {
        this(image, 0, 0, image.width(), image.height());
    }
}
