package rgame.core.text;

import rgame.api.graphics.Color;

/** Where a {@link TextPainter} puts glyphs, and what it must know to make them sharp there. */
public interface GlyphSink {
    /** Device pixels for each local unit, in the view being drawn. */
    double pixelScale();

    /** Whether the transform keeps squares square and level, so that texels can land one to one on pixels. */
    boolean upright();

    /** Whether the glyphs go into a recording, and so must outlive the frame. */
    boolean isRecording();

    /** Has the recording hold an object. The glyphs stay in the atlas for as long as it is reachable. */
    void hold(Object pin);

    /** Whether a run of this width and height would be out of sight. If so, that is all that is done to draw it. */
    boolean skips(GlyphRun run, double x, double y);

    /** Draws a run whose origin is at a point in local units. */
    void glyphs(GlyphRun run, double x, double y, Color color);
}
