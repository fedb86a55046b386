package rgame.scene.text;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;

/** The font and colour inside some nest of tags. Each remembers the looks inside it, so laying out allocates once. */
final class Look {
    private static final String COLOR_TAG = "color=";

    final Font font;
    final double height;
    final double baseline;

    /** The font grown by the style's outline, or the font itself where there is none. */
    final Font outlineFont;

    /** Null where no tag gives a colour. */
    final @Nullable Color color;

    private final ParagraphStyle style;
    private @Nullable Map<String, Look> inner;

    Look(ParagraphStyle style, Font font, @Nullable Color color) {
        this.style = style;
        this.font = font;
        this.color = color;
        height = font.height();
        baseline = font.baseline();
        outlineFont = style.outline() > 0 ? font.withOutline(Math.min(style.outline(), font.height())) : font;
    }

    /** The look inside one more tag. A tag that the style does not know changes nothing. */
    Look inside(String tag) {
        if (inner == null) inner = new HashMap<>();
        Look look = inner.get(tag);
        if (look == null) {
            look = apply(tag);
            inner.put(tag, look);
        }
        return look;
    }

    private Look apply(String name) {
        ParagraphStyle.Tag tag = style.tag(name);
        Font tagFont = tag.font();
        if (tagFont == null) tagFont = name.equals("b") ? font.bold() : name.equals("i") ? font.italic() : font;
        Color tagColor = tag.color();
        if (tagColor == null) tagColor = name.startsWith(COLOR_TAG) ? colorOf(name) : color;
        return new Look(style, tagFont, tagColor);
    }

    private @Nullable Color colorOf(String tag) {
        try {
            return Color.hex(tag.substring(COLOR_TAG.length()));
        } catch (IllegalArgumentException _) {
            // A slip in a translation must not stop the label.
            return color;
        }
    }
}
