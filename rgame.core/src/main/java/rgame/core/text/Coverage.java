package rgame.core.text;

/** How much of each pixel a glyph covers. Its top-left pixel lies at (left, top) from the pen, with y down. */
final class Coverage {
    static final Coverage EMPTY = new Coverage(0, 0, 0, 0);

    final int left;
    final int top;
    final int width;
    final int height;
    final byte[] alpha;

    Coverage(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.alpha = new byte[width * height];
    }

    /** The coverage, 0 to 255, of a pixel given from the pen. */
    int at(int x, int y) {
        int column = x - left;
        int row = y - top;
        return column < 0 || row < 0 || column >= width || row >= height ? 0 : alpha[row * width + column] & 255;
    }

    /** Grows a hard-edged glyph by whole pixels, which keeps its corners square. */
    Coverage grown(int leftward, int rightward, int vertically) {
        if (alpha.length == 0) return this;
        return smeared(-leftward, rightward, 1, 0).smeared(-vertically, vertically, 0, 1);
    }

    private Coverage smeared(int from, int to, int stepX, int stepY) {
        int reach = to - from;
        var out = new Coverage(left + from * stepX, top + from * stepY, width + reach * stepX, height + reach * stepY);
        for (int i = 0; i < alpha.length; i++) {
            for (int step = 0; alpha[i] != 0 && step <= reach; step++) {
                out.alpha[(i / width + step * stepY) * out.width + i % width + step * stepX] = alpha[i];
            }
        }
        return out;
    }
}
