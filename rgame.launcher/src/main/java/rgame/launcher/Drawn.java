package rgame.launcher;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;

/**
 * Something that a frame showed, as {@link GameDriver#drawn()} reports it. The box round it is on the logical screen,
 * after the camera, and is cut to its view and any clip.
 *
 * @param label the words of a text, the name of an image, or the renderer's method for a shape, such as {@code rect}
 * @param image the image, if it is one
 * @param color its colour or tint, after fades
 */
public record Drawn(
        Kind kind,
        String label,
        @Nullable Image image,
        Color color,
        double left,
        double top,
        double right,
        double bottom) {
    /** What sort of thing it is. */
    public enum Kind {
        /** A sprite or another image. */
        IMAGE,
        /** A line of text, or a run of one style within it. */
        TEXT,
        /** A rectangle, circle, line or the like. */
        SHAPE
    }

    /** The middle of its box, across. */
    public double centerX() {
        return (left + right) / 2;
    }

    /** The middle of its box, down. */
    public double centerY() {
        return (top + bottom) / 2;
    }
}
