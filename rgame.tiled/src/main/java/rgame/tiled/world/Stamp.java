package rgame.tiled.world;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;
import rgame.tiled.Gids;
import rgame.tiled.Tile;

/** A tile, flipped, turned and sized: the parallelogram that it covers, from the bottom-left corner of its place. */
final class Stamp {
    private static final double SIN_60 = StrictMath.sqrt(3) / 2;

    final Tile tile;
    final boolean animated;
    private final @Nullable Image still;
    private final double x;
    private final double y;
    private final double acrossX;
    private final double acrossY;
    private final double downX;
    private final double downY;

    /** Fits a tile to a box, with the flags of a gid. Hexagonal maps give two of the flags other meanings. */
    Stamp(Tile tile, int flags, boolean hexagonal, double width, double height) {
        this.tile = tile;
        this.animated = tile.isAnimated();
        this.still = tile.frameAt(0).image();
        double scaleX = width / Math.max(1, tile.width());
        double scaleY = height / Math.max(1, tile.height());
        double drawnWidth = width;
        double drawnHeight = height;
        if (tile.tileset().keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
            drawnWidth = tile.width() * scaleX;
            drawnHeight = tile.height() * scaleY;
        }
        double signX = (flags & Gids.FLIP_HORIZONTAL) != 0 ? -1 : 1;
        double signY = (flags & Gids.FLIP_VERTICAL) != 0 ? -1 : 1;
        boolean swapped = !hexagonal && (flags & Gids.FLIP_DIAGONAL) != 0;
        if (swapped) {
            acrossX = 0;
            acrossY = drawnWidth * signY;
            downX = drawnHeight * signX;
            downY = 0;
        } else {
            int sixths =
                    hexagonal ? Integer.signum(flags & Gids.TURN_60) + 2 * Integer.signum(flags & Gids.TURN_120) : 0;
            double cos = sixths == 0 ? 1 : sixths == 3 ? -1 : 1.5 - sixths;
            double sin = sixths % 3 == 0 ? 0 : SIN_60;
            acrossX = drawnWidth * signX * cos;
            acrossY = drawnWidth * signX * sin;
            downX = -drawnHeight * signY * sin;
            downY = drawnHeight * signY * cos;
        }
        // Swapping the sides keeps the bottom-left corner in place. Everything else happens about the centre.
        double centerX = tile.tileset().offsetX() * scaleX + (swapped ? height : width) / 2;
        double centerY = tile.tileset().offsetY() * scaleY - (swapped ? width : height) / 2;
        x = centerX - (acrossX + downX) / 2;
        y = centerY - (acrossY + downY) / 2;
    }

    void draw(Renderer renderer, double left, double bottom, long millis, Color tint) {
        Image image = animated ? tile.frameAt(millis).image() : still;
        if (image != null) {
            renderer.imageQuad(image, left + x, bottom + y, acrossX, acrossY, downX, downY, tint);
        }
    }

    /** Where a point of the tile lands, given in the tile's own pixels. */
    double mapX(double tileX, double tileY) {
        return x + acrossX * tileX / Math.max(1, tile.width()) + downX * tileY / Math.max(1, tile.height());
    }

    double mapY(double tileX, double tileY) {
        return y + acrossY * tileX / Math.max(1, tile.width()) + downY * tileY / Math.max(1, tile.height());
    }

    double left() {
        return x + Math.min(acrossX, 0) + Math.min(downX, 0);
    }

    double right() {
        return x + Math.max(acrossX, 0) + Math.max(downX, 0);
    }

    double top() {
        return y + Math.min(acrossY, 0) + Math.min(downY, 0);
    }

    double bottom() {
        return y + Math.max(acrossY, 0) + Math.max(downY, 0);
    }
}
