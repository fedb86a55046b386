package rgame.scene.text;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.scene.check.Amounts;

/**
 * How a paragraph looks. Immutable: start from {@link #DEFAULT}.
 *
 * {@snippet :
 * ParagraphStyle title = ParagraphStyle.DEFAULT.withSize(32).withOutline(2, Color.BLACK).withTag("item", Color.YELLOW);
 * }
 */
public final class ParagraphStyle {
    /** White, in the game's default font, aligned to the start. */
    public static final ParagraphStyle DEFAULT = new ParagraphStyle();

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

    private ParagraphStyle() {}

    private ParagraphStyle copy() {
        var copy = new ParagraphStyle();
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
    public ParagraphStyle withFont(Font font) {
        ParagraphStyle copy = copy();
        copy.font = font;
        copy.size = 0;
        return copy;
    }

    /** This style at another size, in logical pixels. */
    public ParagraphStyle withSize(double size) {
        if (!(size > 0 && size <= Font.MAX_SIZE)) {
            throw new IllegalArgumentException("A font's size is above 0 and at most 4096, not " + size);
        }
        ParagraphStyle copy = copy();
        copy.size = size;
        return copy;
    }

    /** This style in another colour. */
    public ParagraphStyle withColor(Color color) {
        ParagraphStyle copy = copy();
        copy.color = color;
        return copy;
    }

    /** This style with another alignment. */
    public ParagraphStyle withAlign(TextAlign align) {
        ParagraphStyle copy = copy();
        copy.align = align;
        return copy;
    }

    /** This style with a gap between lines, in logical pixels. */
    public ParagraphStyle withLineSpacing(double gap) {
        ParagraphStyle copy = copy();
        copy.lineSpacing = Amounts.finite("A style", "line spacing", gap);
        return copy;
    }

    /** This style with a border round each glyph, of a thickness in logical pixels. It takes no room in the layout. */
    public ParagraphStyle withOutline(double thickness, Color color) {
        if (!(thickness >= 0)) throw new IllegalArgumentException("An outline cannot be " + thickness + " thick");
        ParagraphStyle copy = copy();
        copy.outline = thickness;
        copy.outlineColor = color;
        return copy;
    }

    /** This style with a copy of the text and its outline behind it, moved by an offset. */
    public ParagraphStyle withShadow(double offsetX, double offsetY, Color color) {
        ParagraphStyle copy = copy();
        copy.shadowX = Amounts.finite("A style", "shadow offset", offsetX);
        copy.shadowY = Amounts.finite("A style", "shadow offset", offsetY);
        copy.shadowColor = color;
        return copy;
    }

    /** This style, drawing what stands between {@code [name]} and {@code [/name]} in a colour. */
    public ParagraphStyle withTag(String name, Color color) {
        return withTag(name, new Tag(tag(name).font(), color));
    }

    /** This style, drawing what stands between {@code [name]} and {@code [/name]} in a font. */
    public ParagraphStyle withTag(String name, Font font) {
        return withTag(name, new Tag(font, tag(name).color()));
    }

    private ParagraphStyle withTag(String name, Tag tag) {
        ParagraphStyle copy = copy();
        copy.tags = new HashMap<>(tags);
        copy.tags.put(name, tag);
        return copy;
    }

    /** The font that this style draws in, where the game's default is the given one. */
    public Font font(Font defaultFont) {
        Font base = font == null ? defaultFont : font;
        return size == 0 ? base : base.withSize(size);
    }

    /** The size given to {@link #withSize}, or 0 if it is that of the font. */
    public double size() {
        return size;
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
    boolean hasLooksOf(ParagraphStyle other) {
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
