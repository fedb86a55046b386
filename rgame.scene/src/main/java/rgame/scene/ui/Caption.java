package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.i18n.Text;
import rgame.scene.text.Paragraph;
import rgame.scene.text.ParagraphStyle;

/** A widget's piece of text, drawn within a box. A translation that is too long for the box is made smaller. */
final class Caption {
    static final double LEFT = 0;
    static final double CENTER = 0.5;
    static final double RIGHT = 1;

    private final Text text;
    private final boolean takesScope;
    private @Nullable Paragraph paragraph;

    /** A translation key, which is looked up under the scope of the menu that shows it. */
    Caption(String key) {
        this.text = key.isEmpty() ? Text.literal("") : Text.key(key);
        this.takesScope = true;
    }

    Caption(Text text) {
        this.text = text;
        this.takesScope = false;
    }

    /** For a label that may be either a key or a {@link Text}. */
    static Caption of(CharSequence label) {
        return label instanceof Text text ? new Caption(text) : new Caption(label.toString());
    }

    Text text() {
        return text;
    }

    void bind(Node2D owner, String scope) {
        text.bind(owner);
        if (takesScope) text.inScope(scope);
    }

    void draw(Renderer renderer, ParagraphStyle style, double x, double y, double width, double height, double align) {
        if (paragraph == null) paragraph = new Paragraph(text, renderer.font());
        paragraph.setDefaultFont(renderer.font());
        paragraph.setStyle(style);
        if (paragraph.textWidth() == 0 || width <= 0 || height <= 0) return;
        double scale = Math.min(1, Math.min(width / paragraph.textWidth(), height / paragraph.textHeight()));
        renderer.push();
        renderer.translate(
                Math.rint(x + (width - paragraph.textWidth() * scale) * align),
                Math.rint(y + (height - paragraph.textHeight() * scale) / 2));
        if (scale < 1) renderer.scale(scale, scale);
        paragraph.draw(renderer, 0, 0);
        renderer.pop();
    }
}
