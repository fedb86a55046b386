package rgame.core.text;

import rgame.api.graphics.Color;
import rgame.core.atlas.AtlasImage;

/** Where a {@link TextPainter} puts glyphs, and what it must know to make them sharp there. */
public interface GlyphSink {
    /** Device pixels for each local unit, in the view being drawn. */
    double pixelScale();

    /** Whether the transform neither turns nor skews. */
    boolean upright();

    /** Whether the glyphs go into a recording, and so must outlive the frame. */
    boolean isRecording();

    /** Draws a quad in local units, with the image's filter. */
    void glyph(AtlasImage image, double x, double y, double width, double height, Color color);
}
