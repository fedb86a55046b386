package rgame.api.graphics;

import java.util.Arrays;

/** A picture in main memory, with straight alpha: a decoded file, a screenshot, or art made in code. */
public final class Pixels {
    /** The most pixels along either side of a picture. */
    public static final int MAX_SIDE = 16_384;

    private final int width;
    private final int height;
    private final int[] packed;

    /** A transparent picture. Each side is 1 to {@link #MAX_SIDE}. */
    public Pixels(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "A picture is 1 to " + MAX_SIDE + " pixels a side, not " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.packed = new int[width * height];
    }

    /** The number of columns. */
    public int width() {
        return width;
    }

    /** The number of rows. */
    public int height() {
        return height;
    }

    /** The colour at a column and row. */
    public Color get(int x, int y) {
        return new Color(packed[index(x, y)]);
    }

    /** Sets the colour at a column and row. */
    public void set(int x, int y, Color color) {
        packed[index(x, y)] = color.packed();
    }

    /** Sets every pixel, and returns this. */
    public Pixels fill(Color color) {
        Arrays.fill(packed, color.packed());
        return this;
    }

    /** The pixels themselves, not a copy: {@code 0xRRGGBBAA}, row by row from the top. */
    public int[] packed() {
        return packed;
    }

    private int index(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IndexOutOfBoundsException("(" + x + ", " + y + ") is outside " + width + "x" + height);
        }
        return y * width + x;
    }
}
