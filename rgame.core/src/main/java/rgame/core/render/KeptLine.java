package rgame.core.render;

import org.jspecify.annotations.Nullable;
import rgame.core.atlas.AtlasImage;

/** One call to draw text: everything that its records depend on, and where {@link KeptLines} has them. */
final class KeptLine {
    @Nullable
    CharSequence text;

    long version;
    int length;

    /** Which font at which resolution, as the painter numbers them. */
    long glyphSet;

    int color;
    int hidden;

    // Its transform, with the origin that records are relative to taken off.
    float x;
    float y;
    float a;
    float b;
    float c;
    float d;

    // The box that it may cover, from (x, y).
    float left;
    float top;
    float right;
    float bottom;

    /** Null if it was out of sight, and so has no records. */
    @Nullable
    AtlasImage image;

    int first;
    int count;
    int room;
}
