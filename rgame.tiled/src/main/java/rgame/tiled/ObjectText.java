package rgame.tiled;

import rgame.api.graphics.Color;
import rgame.tiled.format.Element;

/**
 * What a text object says, and how.
 *
 * @param text the words, perhaps on several lines
 * @param fontFamily the typeface's name on the author's machine
 * @param pixelSize the font's em size
 * @param color the colour of the letters
 * @param wraps whether lines break at the object's width
 * @param bold whether it is bold
 * @param italic whether it is italic
 * @param underlined whether a line runs under it
 * @param struckOut whether a line runs through it
 * @param horizontal where each line sits in the object's width
 * @param vertical where the lines sit in the object's height
 */
public record ObjectText(
        String text,
        String fontFamily,
        int pixelSize,
        Color color,
        boolean wraps,
        boolean bold,
        boolean italic,
        boolean underlined,
        boolean struckOut,
        Across horizontal,
        Down vertical) {
    /** Where a line sits in the object's width. */
    public enum Across {
        /** Against the left edge. */
        LEFT,
        /** In the middle. */
        CENTER,
        /** Against the right edge. */
        RIGHT,
        /** Spread from edge to edge. */
        JUSTIFY
    }

    /** Where the lines sit in the object's height. */
    public enum Down {
        /** Against the top edge. */
        TOP,
        /** In the middle. */
        CENTER,
        /** Against the bottom edge. */
        BOTTOM
    }

    static ObjectText read(Element text) {
        return new ObjectText(
                text.content(),
                text.text("fontfamily", "sans-serif"),
                text.integer("pixelsize", 16, 1, 4096),
                TiledColors.attribute(text, "color", Color.BLACK),
                text.flag("wrap", false),
                text.flag("bold", false),
                text.flag("italic", false),
                text.flag("underline", false),
                text.flag("strikeout", false),
                text.choice("halign", Across.LEFT),
                text.choice("valign", Down.TOP));
    }
}
