package rgame.scene.text;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;

/**
 * How a paragraph looks. Immutable: start from {@link #DEFAULT}.
 *
 * {@snippet :
 * TextStyle title = TextStyle.DEFAULT.withSize(32).withOutline(2, Color.BLACK).withTag("item", Color.YELLOW);
 * }
 */
public final class TextStyle {
    /** White, in the game's default font, aligned to the start. */
    public static final TextStyle DEFAULT = new TextStyle();

    record Tag(@Nullable Font font, @Nullable Color color) {}

    // Set only on a fresh copy, before it is returned.
    private @Nullable Font font;
    private double size;
    private Color color = Color.WHITE;
    private TextAlign align = TextAlign.START;
    private double lineSpacing;
    private double outline;
    private Color outlineColor = Color.TRANSPARENT;
    private double shadowX;
    private double shadowY;
    private Color shadowColor = Color.TRANSPARENT;
    private Map<String, Tag> tags = Map.of();

    private TextStyle() {}

    private TextStyle copy() {
        var copy = new TextStyle();
        copy.font = font;
        copy.size = size;
        copy.color = color;
        copy.align = align;
        copy.lineSpacing = lineSpacing;
        copy.outline = outline;
        copy.outlineColor = outlineColor;
        copy.shadowX = shadowX;
        copy.shadowY = shadowY;
        copy.shadowColor = shadowColor;
        copy.tags = tags;
        return copy;
    }

    /** This style in a font of its own, at that font's size. */
    public TextStyle withFont(Font font) {
        TextStyle copy = copy();
        copy.font = font;
        copy.size = 0;
        return copy;
    }

    /** This style at another size, in logical pixels. */
    public TextStyle withSize(double size) {
        if (!(size > 0 && size <= Font.MAX_SIZE)) {
            throw new IllegalArgumentException("A font's size is above 0 and at most 4096, not " + size);
        }
        TextStyle copy = copy();
        copy.size = size;
        return copy;
    }

    /** This style in another colour. */
    public TextStyle withColor(Color color) {
        TextStyle copy = copy();
        copy.color = color;
        return copy;
    }

    /** This style with another alignment. */
    public TextStyle withAlign(TextAlign align) {
        TextStyle copy = copy();
        copy.align = align;
        return copy;
    }

    /** This style with a gap between lines, in logical pixels. */
    public TextStyle withLineSpacing(double gap) {
        TextStyle copy = copy();
        copy.lineSpacing = gap;
        return copy;
    }

    /** This style with a border round each glyph, of a thickness in logical pixels. It takes no room in the layout. */
    public TextStyle withOutline(double thickness, Color color) {
        if (!(thickness >= 0)) throw new IllegalArgumentException("An outline cannot be " + thickness + " thick");
        TextStyle copy = copy();
        copy.outline = thickness;
        copy.outlineColor = color;
        return copy;
    }

    /** This style with a copy of the text and its outline behind it, moved by an offset. */
    public TextStyle withShadow(double offsetX, double offsetY, Color color) {
        TextStyle copy = copy();
        copy.shadowX = offsetX;
        copy.shadowY = offsetY;
        copy.shadowColor = color;
        return copy;
    }

    /** This style, drawing what stands between {@code [name]} and {@code [/name]} in a colour. */
    public TextStyle withTag(String name, Color color) {
        return withTag(name, new Tag(tag(name).font(), color));
    }

    /** This style, drawing what stands between {@code [name]} and {@code [/name]} in a font. */
    public TextStyle withTag(String name, Font font) {
        return withTag(name, new Tag(font, tag(name).color()));
    }

    private TextStyle withTag(String name, Tag tag) {
        TextStyle copy = copy();
        copy.tags = new HashMap<>(tags);
        copy.tags.put(name, tag);
        return copy;
    }

    /** The font that this style draws in, where the game's default is the given one. */
    public Font font(Font defaultFont) {
        Font base = font == null ? defaultFont : font;
        return size == 0 ? base : base.withSize(size);
    }

    /** The colour of text that no tag colours. */
    public Color color() {
        return color;
    }

    /** Where lines stand. */
    public TextAlign align() {
        return align;
    }

    /** The gap between lines. */
    public double lineSpacing() {
        return lineSpacing;
    }

    /** Whether a layout made for another style serves this one, as it does when a button only changes colour. */
    boolean hasLooksOf(TextStyle other) {
        return font == other.font && size == other.size && outline == other.outline && tags.equals(other.tags);
    }

    Tag tag(String name) {
        return tags.getOrDefault(name, new Tag(null, null));
    }

    double outline() {
        return outline;
    }

    Color outlineColor() {
        return outlineColor;
    }

    double shadowX() {
        return shadowX;
    }

    double shadowY() {
        return shadowY;
    }

    Color shadowColor() {
        return shadowColor;
    }
}
