package rgame.tiled.world;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.scene.Component;
import rgame.scene.View;
import rgame.scene.i18n.Text;
import rgame.scene.text.Paragraph;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.text.TextAlign;
import rgame.tiled.ObjectText;

/** Shows a text object in the game's default typeface, on a node that stands at the object's foot. */
final class TextBox extends Component {
    // Tiled sizes a font by its em, and ours are sized by their line height. This is Liberation Sans's ratio.
    private static final double LINE_PER_EM = 1.117;

    private final ObjectText text;
    private final double width;
    private final double height;
    private @Nullable Paragraph paragraph;

    TextBox(ObjectText text, double width, double height) {
        this.text = text;
        this.width = width;
        this.height = height;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (paragraph == null) {
            paragraph = layOut(renderer.font());
        }
        double spareWidth = wraps() ? 0 : width - paragraph.textWidth();
        double spareHeight = height - paragraph.textHeight();
        double left = switch (text.horizontal()) {
            case LEFT, JUSTIFY -> 0;
            case CENTER -> spareWidth / 2;
            case RIGHT -> spareWidth;
        };
        double top = switch (text.vertical()) {
            case TOP -> 0;
            case CENTER -> spareHeight / 2;
            case BOTTOM -> spareHeight;
        };
        paragraph.draw(renderer, left - width / 2, top - height);
    }

    @Override
    protected double footLine() {
        return -height;
    }

    private boolean wraps() {
        return text.wraps() && width >= 1;
    }

    private Paragraph layOut(Font face) {
        Font font = face.withSize(Math.min(text.pixelSize() * LINE_PER_EM, Font.MAX_SIZE));
        font = text.bold() ? font.bold() : font;
        font = text.italic() ? font.italic() : font;
        TextAlign align = switch (text.horizontal()) {
            case LEFT, JUSTIFY -> TextAlign.LEFT;
            case CENTER -> TextAlign.CENTER;
            case RIGHT -> TextAlign.RIGHT;
        };
        var laidOut = new Paragraph(Text.literal(text.text()), font);
        laidOut.setStyle(ParagraphStyle.DEFAULT.withColor(text.color()).withAlign(align));
        laidOut.setWidth(wraps() ? width : Paragraph.NO_WRAP);
        return laidOut;
    }
}
