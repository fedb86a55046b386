package rgame.core.text;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.atlas.AtlasImage;

/** Glyphs that share a texture and a filter, placed in whole texels from the top-left corner of their line. Reused. */
public final class GlyphRun {
    /** Two for each glyph: its texels, and its {@link #place}. */
    long[] words = new long[512];

    int count;
    double texel;
    double width;
    double height;

    @Nullable
    AtlasImage image;

    GlyphRun() {}

    /** A glyph's corner and layer as one word. Adding {@code place(dx, 0, 0)} to it moves it across. */
    static long place(int left, int top, int layer) {
        return (long) left << 32 | Integer.toUnsignedLong(top << 16 | layer);
    }

    void add(AtlasImage glyph, int left, int top) {
        if (count * 2 == words.length) words = Arrays.copyOf(words, words.length * 2);
        words[count * 2] = glyph.texels();
        words[count * 2 + 1] = place(left, top, glyph.layer());
        count++;
    }

    /** The number of glyphs, at least 1. */
    public int count() {
        return count;
    }

    /** An image with the texture and the filter of all of them. */
    public AtlasImage image() {
        return Objects.requireNonNull(image);
    }

    /** The side of a texel, in local units. */
    public double texel() {
        return texel;
    }

    /** The width of the line, in local units. */
    public double width() {
        return width;
    }

    /** The height of the line, in local units. Accents, slants and outlines reach out of the line by less than twice this. */
    public double height() {
        return height;
    }

    /** A glyph's {@link AtlasImage#texels}, which also give its size. */
    public long texels(int index) {
        return words[index * 2];
    }

    /** A glyph's left edge, in texels. */
    public int left(int index) {
        return (int) (words[index * 2 + 1] >> 32);
    }

    /** A glyph's top edge, in texels. */
    public int top(int index) {
        return (int) words[index * 2 + 1] >> 16;
    }

    /** A glyph's {@link AtlasImage#layer}. */
    public int layer(int index) {
        return (int) words[index * 2 + 1] & 0xFFFF;
    }
}
