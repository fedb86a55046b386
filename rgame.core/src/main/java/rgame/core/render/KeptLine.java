package rgame.core.render;

import org.jspecify.annotations.Nullable;
import rgame.core.atlas.AtlasImage;

/** One call to draw text: everything that its records depend on, and where {@link KeptLines} can find them. */
final class KeptLine {
    static final int NOWHERE = -1;
    static final long UNUSABLE = -1;

    @Nullable
    CharSequence text;

    long version;
    int length;

    /** Its font, resolution and views as {@link KeptLines} numbers them, or {@link #UNUSABLE}. */
    long setting;

    int color;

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

    /** How many records it has. */
    int count;

    /** How many it takes up in a stream: blanks make up the difference. */
    int span;

    // Where the last frame had its records.
    int stream;
    int at = NOWHERE;

    // Its place in the store, and whether that holds its present records.
    int first;
    int room;
    boolean stored;

    boolean hasShapeOf(Affine transform) {
        return a == (float) transform.a
                && b == (float) transform.b
                && c == (float) transform.c
                && d == (float) transform.d;
    }
}
