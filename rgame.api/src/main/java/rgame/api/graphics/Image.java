package rgame.api.graphics;

import java.util.ArrayList;
import java.util.List;

/** A picture that the renderer can draw, or a part of one. The game's assets make images and release them. */
public interface Image {
    /** The width in pixels. */
    int width();

    /** The height in pixels. */
    int height();

    /** How it is sampled. */
    Filter filter();

    /** The same pixels, sampled another way. */
    Image withFilter(Filter filter);

    /** A part of this image that shares its pixels. The rectangle is relative to this image and must fit in it. */
    Image sub(int x, int y, int width, int height);

    /** Cuts this image into tiles, in reading order. Partial tiles are dropped. */
    default List<Image> tiles(int tileWidth, int tileHeight) {
        return tiles(tileWidth, tileHeight, 0, 0);
    }

    /** Cuts tiles that start {@code margin} in from the top left and lie {@code spacing} apart. */
    default List<Image> tiles(int tileWidth, int tileHeight, int margin, int spacing) {
        return tiles(tileWidth, tileHeight, margin, spacing, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /** Cuts at most {@code columns} tiles from each row, and at most {@code count} in all. */
    default List<Image> tiles(int tileWidth, int tileHeight, int margin, int spacing, int columns, int count) {
        if (tileWidth < 1 || tileHeight < 1 || columns < 1 || margin < 0 || spacing < 0 || count < 0) {
            throw new IllegalArgumentException("Cannot cut " + this + " into tiles of " + tileWidth + "x" + tileHeight
                    + ": sizes and columns must be positive, and margin, spacing and count not negative");
        }
        int across = Math.min(columns, Math.max(0, (width() - margin + spacing) / (tileWidth + spacing)));
        int down = Math.max(0, (height() - margin + spacing) / (tileHeight + spacing));
        var tiles = new ArrayList<Image>();
        for (int i = 0; i < Math.min(count, across * down); i++) {
            int x = margin + i % across * (tileWidth + spacing);
            int y = margin + i / across * (tileHeight + spacing);
            tiles.add(sub(x, y, tileWidth, tileHeight));
        }
        return List.copyOf(tiles);
    }
}
