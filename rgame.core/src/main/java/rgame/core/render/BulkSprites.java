package rgame.core.render;

import java.util.List;
import rgame.api.engine.SpriteArrays;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.core.atlas.AtlasImage;
import rgame.spi.graphics.DrawUniforms;
import rgame.spi.graphics.Records;

/**
 * Draws arrays of sprites. A long stretch that is mostly in view goes to the device as it is, as a block. Any other is
 * culled and becomes ordinary records, which share a draw call with their neighbours.
 */
final class BulkSprites {
    /** Fewer sprites than this do not pay for a draw call of their own. */
    private static final int SHORTEST_BLOCK = 512;

    private static final int SAMPLES = 16;

    private final Pen pen;
    private final ImagePen imagePen;
    private final BlockWriter blocks;

    BulkSprites(Pen pen, ImagePen imagePen) {
        this.imagePen = imagePen;
        this.pen = pen;
        this.blocks = new BlockWriter(pen);
    }

    void draw(SpriteArrays sprites, double tickFraction) {
        float lag = (float) (1 - tickFraction);
        // A material's program reads only records.
        boolean mayUseBlocks =
                sprites.count >= SHORTEST_BLOCK && pen.scope.material == null && shareABatch(sprites.images);
        for (int from = 0; from < sprites.count; from += DrawUniforms.MAX_RECORDS) {
            int count = Math.min(DrawUniforms.MAX_RECORDS, sprites.count - from);
            if (mayUseBlocks
                    && count >= Math.max(SHORTEST_BLOCK, 2 * sprites.images.size())
                    && isMostlyInView(sprites, from, count)) {
                imagePen.endRun();
                blocks.write(sprites, from, count, lag);
            } else {
                for (int i = from; i < from + count; i++) drawOne(sprites, i, lag);
            }
        }
    }

    private static boolean shareABatch(List<Image> images) {
        for (int i = 0; i < images.size(); i++) {
            AtlasImage first = Canvas.own(images.getFirst());
            AtlasImage image = Canvas.own(images.get(i));
            image.region().requireLive();
            if (image.filter() != first.filter()
                    || image.region().texture() != first.region().texture()) return false;
        }
        return true;
    }

    /** A guess, which changes only the cost: the device clips whatever a block has out of view. */
    private boolean isMostlyInView(SpriteArrays sprites, int from, int count) {
        int seen = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int i = from + sample * (count - 1) / (SAMPLES - 1);
            double x = pen.state.x(sprites.x[i], sprites.y[i]);
            double y = pen.state.y(sprites.x[i], sprites.y[i]);
            if (pen.shows(x, y, x, y)) seen++;
        }
        return 2 * seen >= SAMPLES;
    }

    private void drawOne(SpriteArrays sprites, int i, float lag) {
        float x = between(sprites.x, sprites.previousX, i, lag);
        float y = between(sprites.y, sprites.previousY, i, lag);
        float angle = sprites.angle.length == 0 ? 0 : between(sprites.angle, sprites.previousAngle, i, lag);
        float scale = sprites.scale.length == 0 ? 1 : sprites.scale[i];
        int tint = sprites.tint.length == 0 ? Color.WHITE.packed() : sprites.tint[i];
        if (!sprites.images.isEmpty()) {
            AtlasImage image = Canvas.own(sprites.images.get(sprites.image.length == 0 ? 0 : sprites.image[i]));
            float width = image.width() * scale;
            float height = image.height() * scale;
            imagePen.sprite(image, x, y, angle, -width / 2, -height / 2, width, height, (width + height) / 2, tint);
        } else if (sprites.round) {
            pen.stream.hasShapes = true;
            pen.draw(
                    null,
                    x - scale / 2,
                    y - scale / 2,
                    scale,
                    0,
                    0,
                    scale,
                    ShapePen.FILLED_ELLIPSE,
                    tint,
                    Records.SHAPE);
        } else {
            float cos = FastTrig.cos(angle) * scale;
            float sin = FastTrig.sin(angle) * scale;
            pen.draw(null, x - (cos - sin) / 2, y - (sin + cos) / 2, cos, sin, -sin, cos, 0, tint, Records.FILL);
        }
    }

    private static float between(float[] now, float[] before, int i, float lag) {
        return now[i] + (before[i] - now[i]) * lag;
    }
}
