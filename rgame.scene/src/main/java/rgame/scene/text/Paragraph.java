package rgame.scene.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.scene.i18n.Text;

/**
 * A {@link Text} wrapped into lines and pages. It lays itself out again only when the text, the language or a setting
 * has changed, and needs no window. {@link TextLabel} is the node that holds one.
 *
 * <p>A line ends at a newline, or else at the last space that fits, which is dropped. Chinese and Japanese break between
 * characters. A word is split only if it alone is too wide, and never inside a grapheme.
 */
public final class Paragraph {
    /** The width at which lines end only at newlines. They are then aligned within the widest. */
    public static final double NO_WRAP = Double.POSITIVE_INFINITY;

    /** As a number of lines on a page, or of graphemes to draw: no limit. */
    public static final int ALL = Integer.MAX_VALUE;

    private static final long STALE = -1;

    private enum Pass {
        SHADOW,
        OUTLINE,
        FILL
    }

    private Text text;
    private @Nullable Font defaultFont;
    private ParagraphStyle style = ParagraphStyle.DEFAULT;
    private @Nullable Look base;
    private double width = NO_WRAP;
    private int linesPerPage = ALL;
    private long laidOutAt = STALE;

    /** With the text's version, it adds up to a {@link #stamp}. */
    private long changes;

    /** Whether it is one plain line, as most labels are. Such a text is measured and drawn as it is, with no lines. */
    private boolean plain;

    private double widest;
    private @Nullable Lines lines;
    private long brokenAt = STALE;

    /** A paragraph on one page that does not wrap, in {@code defaultFont} until a style names another. */
    public Paragraph(Text text, Font defaultFont) {
        this.text = text;
        this.defaultFont = defaultFont;
    }

    /** One that is given its default font later, before it is measured. */
    Paragraph(Text text) {
        this.text = text;
    }

    /** What it shows. */
    public Text text() {
        return text;
    }

    /** Shows another text. */
    public void setText(Text text) {
        if (text == this.text) return;
        changes += this.text.version() + 1;
        this.text = text;
    }

    /** Sets the font that applies where the style names none. */
    public void setDefaultFont(Font font) {
        if (font == defaultFont) return;
        defaultFont = font;
        base = null;
        changes++;
    }

    /** How it looks. */
    public ParagraphStyle style() {
        return style;
    }

    /** Sets how it looks. */
    public void setStyle(ParagraphStyle style) {
        if (style == this.style) return;
        if (!style.hasLooksOf(this.style)) base = null;
        this.style = style;
        changes++;
    }

    /** The width that lines wrap at, or {@link #NO_WRAP}. */
    public double width() {
        return width;
    }

    /** Sets the width that lines wrap at and are aligned in, or {@link #NO_WRAP}. */
    public void setWidth(double width) {
        if (!(width >= 0)) throw new IllegalArgumentException("Text cannot wrap at a width of " + width);
        if (width != this.width) changes++;
        this.width = width;
    }

    /** Sets how many lines a page holds, or {@link #ALL}. */
    public void setLinesPerPage(int lines) {
        if (lines < 1) throw new IllegalArgumentException("A page holds at least 1 line, not " + lines);
        if (lines != linesPerPage) changes++;
        linesPerPage = lines;
    }

    /** The number of lines over all pages, at least 1. */
    public int lineCount() {
        return isPlain() ? 1 : lines().count();
    }

    /** The characters of a line, as a new string. */
    public String line(int index) {
        Line line = lines().get(Objects.checkIndex(index, lineCount()));
        return text.toString().substring(line.start, line.end);
    }

    /** The number of pages, at least 1. Every method that takes a page clamps it to these. */
    public int pageCount() {
        return Math.ceilDiv(lineCount(), linesPerPage);
    }

    /** The width of the widest line. */
    public double textWidth() {
        refresh();
        return widest;
    }

    /** The height of the fullest page. */
    public double textHeight() {
        return Math.min(lineCount(), linesPerPage) * lineStep() - style.lineSpacing();
    }

    /** How many graphemes a page shows. */
    public int graphemeCount(int page) {
        int count = 0;
        int first = firstLine(page);
        for (int i = first, end = endLine(first); i < end; i++) {
            Line line = lines().get(i);
            for (int at = line.start; at < line.end; at = Graphemes.next(text, at)) count++;
        }
        return count;
    }

    /** Draws the first page from its top-left corner. */
    public void draw(Renderer renderer, double x, double y) {
        draw(renderer, x, y, 0, ALL);
    }

    /** Draws the first {@code graphemes} of a page from its top-left corner, each where it stands in the whole. */
    public void draw(Renderer renderer, double x, double y, int page, int graphemes) {
        int first = firstLine(page);
        int shown = graphemes == ALL ? ALL : indexAfter(first, graphemes);
        if (style.shadowColor().alpha() > 0) {
            draw(renderer, x + style.shadowX(), y + style.shadowY(), first, shown, Pass.SHADOW);
        }
        if (style.outline() > 0) draw(renderer, x, y, first, shown, Pass.OUTLINE);
        draw(renderer, x, y, first, shown, Pass.FILL);
    }

    private void draw(Renderer renderer, double x, double y, int first, int shown, Pass pass) {
        if (plain) {
            int length = Math.min(shown, text.length());
            if (length > 0)
                renderer.text(text, length, x + indent(widest, false), y, color(base(), pass), font(base(), pass));
            return;
        }
        drawLines(renderer, x, y, first, shown, pass);
    }

    private void drawLines(Renderer renderer, double x, double y, int first, int shown, Pass pass) {
        for (int i = first, end = endLine(first); i < end; i++) {
            Line line = lines().get(i);
            double left = x + indent(line.width, line.rightToLeft);
            double baseline = y + (i - first) * lineStep() + base().baseline;
            for (int p = 0; p < line.pieceCount; p++) {
                Piece piece = line.piece(p);
                int length = piece.lengthBefore(shown);
                Look look = piece.look;
                if (length > 0) {
                    renderer.text(
                            piece,
                            length,
                            left + piece.x,
                            baseline - look.baseline,
                            color(look, pass),
                            font(look, pass));
                }
            }
        }
    }

    private static Font font(Look look, Pass pass) {
        return pass == Pass.FILL ? look.font : look.outlineFont;
    }

    private Color color(Look look, Pass pass) {
        if (pass != Pass.FILL) return pass == Pass.SHADOW ? style.shadowColor() : style.outlineColor();
        return look.color == null ? style.color() : look.color;
    }

    private int indexAfter(int first, int graphemes) {
        int left = graphemes;
        for (int i = first, end = endLine(first); i < end; i++) {
            Line line = lines().get(i);
            for (int at = line.start; at < line.end; at = Graphemes.next(text, at)) {
                if (left-- <= 0) return at;
            }
        }
        return ALL;
    }

    private int firstLine(int page) {
        int lineCount = lineCount();
        return page <= 0 ? 0 : Math.min(page, (lineCount - 1) / linesPerPage) * linesPerPage;
    }

    private int endLine(int first) {
        return first + Math.min(lineCount() - first, linesPerPage);
    }

    private double lineStep() {
        return base().height + style.lineSpacing();
    }

    private double indent(double lineWidth, boolean rightToLeft) {
        return ((width == NO_WRAP ? widest : width) - lineWidth) * style.align().share(rightToLeft);
    }

    /** The font to draw a {@linkplain Text#isPlainLine plain line} in, if the settings leave nothing more to do. */
    @Nullable
    Font plainFont() {
        return width == NO_WRAP && style.outline() == 0 && style.shadowColor().alpha() == 0 ? base().font : null;
    }

    private Look base() {
        if (base == null) base = new Look(style, style.font(Objects.requireNonNull(defaultFont)), null);
        return base;
    }

    /** A count that grows whenever the text or a setting changes. */
    private long stamp() {
        return changes + text.version();
    }

    private boolean isPlain() {
        refresh();
        return plain;
    }

    private void refresh() {
        if (stamp() != laidOutAt) measure();
    }

    private void measure() {
        plain = text.isPlainLine();
        if (plain) widest = base().font.width(text);
        plain &= widest <= width;
        if (!plain) widest = lines().widest();
        laidOutAt = stamp();
    }

    private Lines lines() {
        if (lines == null) lines = new Lines();
        if (stamp() != brokenAt) {
            lines.layOut(text, base(), width);
            brokenAt = stamp();
        }
        return lines;
    }
}
