package rgame.scene.ui;

import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;

/**
 * A picture that fills a rectangle of any size. Its corners stay as they are; its edges and centre repeat, with the last
 * piece cropped and never stretched. A rectangle smaller than the borders gets only the corners.
 */
public final class NineSlice implements BoxStyle {
    private final Image image;
    private final int scale;
    private final int[] columns;
    private final int[] rows;
    private final Crops[] pieces = new Crops[9];

    /** A nine-slice with the same border on each side, at its natural scale. */
    public NineSlice(Image image, int border) {
        this(image, border, border, border, border, 1);
    }

    /** A nine-slice with borders in the image's pixels, each of which is drawn {@code scale} wide. */
    public NineSlice(Image image, int left, int top, int right, int bottom, int scale) {
        if (scale < 1)
            throw new IllegalArgumentException("A nine-slice's scale is a whole number from 1, not " + scale);
        if ((left | top | right | bottom) < 0 || left + right > image.width() || top + bottom > image.height()) {
            throw new IllegalArgumentException("Borders of " + left + " and " + right + " across, and " + top + " and "
                    + bottom + " down, do not fit a picture of " + image.width() + "x" + image.height());
        }
        this.image = image;
        this.scale = scale;
        columns = new int[] {0, left, image.width() - right, image.width()};
        rows = new int[] {0, top, image.height() - bottom, image.height()};
        for (int i = 0; i < pieces.length; i++) pieces[i] = new Crops();
    }

    @Override
    public void draw(Renderer renderer, double x, double y, double width, double height) {
        draw(renderer, x, y, width, height, Color.WHITE);
    }

    /** Draws over a rectangle, whose size is rounded up to whole pixels of the picture. The tint multiplies it. */
    public void draw(Renderer renderer, double x, double y, double width, double height, Color tint) {
        int across = (int) Math.ceil(width / scale) - length(columns, 0) - length(columns, 2);
        int down = (int) Math.ceil(height / scale) - length(rows, 0) - length(rows, 2);
        boolean cornersOnly = across < 0 || down < 0;
        for (int piece = 0; piece < pieces.length; piece++) {
            int column = piece % 3;
            int row = piece / 3;
            if (cornersOnly && (column == 1 || row == 1)) continue;
            fill(
                    renderer,
                    piece,
                    x + start(columns, column, across) * scale,
                    y + start(rows, row, down) * scale,
                    column == 1 ? across : length(columns, column),
                    row == 1 ? down : length(rows, row),
                    tint);
        }
    }

    private void fill(Renderer renderer, int piece, double x, double y, int width, int height, Color tint) {
        int stepX = length(columns, piece % 3);
        int stepY = length(rows, piece / 3);
        if (stepX == 0 || stepY == 0) return;
        // Repeating one pixel is the same picture as stretching it, in one quad.
        int runX = stepX == 1 ? width : stepX;
        int runY = stepY == 1 ? height : stepY;
        for (int top = 0; top < height; top += runY) {
            for (int left = 0; left < width; left += runX) {
                int shownX = Math.min(runX, width - left);
                int shownY = Math.min(runY, height - top);
                Image part = pieces[piece].get(
                        image, columns[piece % 3], rows[piece / 3], Math.min(shownX, stepX), Math.min(shownY, stepY));
                renderer.imageQuad(part, x + left * scale, y + top * scale, shownX * scale, 0, 0, shownY * scale, tint);
            }
        }
    }

    private static int length(int[] cuts, int index) {
        return cuts[index + 1] - cuts[index];
    }

    private static int start(int[] cuts, int index, int middle) {
        return index < 2 ? cuts[index] : cuts[1] + middle;
    }
}
