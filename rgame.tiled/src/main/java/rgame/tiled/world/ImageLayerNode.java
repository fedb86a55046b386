package rgame.tiled.world;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.tiled.ImageLayer;

/** Draws an image layer. A repeating one is baked into a block of copies, so a tiny image costs few calls. */
final class ImageLayerNode extends Node2D {
    private static final int BLOCK_PIXELS = 512;
    private static final int MOST_COPIES = 128;

    private final ImageLayer layer;
    private final Bounds area = new Bounds();
    private final Consumer<Renderer> painter = this::paintBlock;
    private @Nullable Recording block;

    ImageLayerNode(ImageLayer layer) {
        this.layer = layer;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        Image image = layer.image();
        if (image == null) {
            return;
        }
        if (!layer.repeatsX() && !layer.repeatsY()) {
            renderer.imageAt(image, 0, 0, 1, 1, layer.tint());
            return;
        }
        if (block == null) {
            block = renderer.record(painter);
        }
        renderer.visibleArea(area);
        int width = image.width() * copies(layer.repeatsX(), image.width());
        int height = image.height() * copies(layer.repeatsY(), image.height());
        long lastColumn = blockAt(layer.repeatsX(), area.right(), width);
        long lastRow = blockAt(layer.repeatsY(), area.bottom(), height);
        for (long row = blockAt(layer.repeatsY(), area.top(), height); row <= lastRow; row++) {
            for (long column = blockAt(layer.repeatsX(), area.left(), width); column <= lastColumn; column++) {
                renderer.replay(block, (double) column * width, (double) row * height, layer.tint());
            }
        }
    }

    private void paintBlock(Renderer renderer) {
        Image image = layer.image();
        for (int row = 0; image != null && row < copies(layer.repeatsY(), image.height()); row++) {
            for (int column = 0; column < copies(layer.repeatsX(), image.width()); column++) {
                renderer.imageAt(image, column * image.width(), row * image.height(), 1, 1, Color.WHITE);
            }
        }
    }

    private static int copies(boolean repeats, int size) {
        return repeats ? Math.clamp(BLOCK_PIXELS / size, 1, MOST_COPIES) : 1;
    }

    private static long blockAt(boolean repeats, double position, int size) {
        return repeats ? (long) Math.floor(position / size) : 0;
    }
}
