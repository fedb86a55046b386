package rgame.core.atlas;

import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;

/** The engine's one kind of image: a part of a {@link Region}, with its texels ready to copy into a record. */
public final class AtlasImage implements Image {
    private final Region region;
    private final Filter filter;
    private final int layer;
    private final long texels;

    /** The whole of a region, with the default filter. */
    public AtlasImage(Region region) {
        this(region, region.x(), region.y(), region.width(), region.height(), Filter.NEAREST);
    }

    private AtlasImage(Region region, int x, int y, int width, int height, Filter filter) {
        this.region = region;
        this.filter = filter;
        this.layer = region.layer();
        this.texels = x | (long) y << 16 | (long) (x + width) << 32 | (long) (y + height) << 48;
    }

    /** Where its pixels are. */
    public Region region() {
        return region;
    }

    /** The layer of the region's texture. */
    public int layer() {
        return layer;
    }

    /** Whether it is all of a region that can be drawn into. */
    public boolean isWholeTarget() {
        return region.isTarget() && width() == region.width() && height() == region.height();
    }

    /** Words 6 and 7 of a quad's record. */
    public long texels() {
        return texels;
    }

    @Override
    public int width() {
        return texel(2) - texel(0);
    }

    @Override
    public int height() {
        return texel(3) - texel(1);
    }

    @Override
    public Filter filter() {
        return filter;
    }

    @Override
    public AtlasImage withFilter(Filter filter) {
        return filter == this.filter ? this : new AtlasImage(region, texel(0), texel(1), width(), height(), filter);
    }

    @Override
    public AtlasImage sub(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || width < 1 || height < 1 || width > width() - x || height > height() - y) {
            throw new IllegalArgumentException(
                    width + "x" + height + " at (" + x + ", " + y + ") does not fit in " + this);
        }
        return new AtlasImage(region, texel(0) + x, texel(1) + y, width, height, filter);
    }

    private int texel(int index) {
        return (int) (texels >>> (16 * index)) & 0xFFFF;
    }

    @Override
    public String toString() {
        return region + " (" + width() + "x" + height() + ")";
    }
}
