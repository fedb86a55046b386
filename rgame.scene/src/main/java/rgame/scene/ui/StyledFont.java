package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Font;
import rgame.scene.text.ParagraphStyle;

/** Remembers the font that a style comes to, since looking one up by size allocates. */
final class StyledFont {
    private @Nullable ParagraphStyle style;
    private @Nullable Font base;
    private @Nullable Font font;

    Font of(ParagraphStyle wanted, Font defaultFont) {
        if (font == null || style != wanted || base != defaultFont) {
            style = wanted;
            base = defaultFont;
            font = wanted.font(defaultFont);
        }
        return font;
    }
}
