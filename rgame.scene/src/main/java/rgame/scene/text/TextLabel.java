package rgame.scene.text;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.DirectNode;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.i18n.Text;

/**
 * A node that shows a {@link Text} from its top-left corner: wrapped, aligned, in pages, and if asked, like a
 * typewriter. Unless one is set, its size is that of its text, which can be measured once it is in a tree.
 *
 * {@snippet :
 * TextLabel speech = addNode(new TextLabel(Text.key("intro.welcome"), 300));
 * speech.setLinesPerPage(3);
 * speech.setRevealRate(40);
 * }
 */
public class TextLabel extends DirectNode {
    private final Emitter0 revealed = new Emitter0(this);
    private final Paragraph paragraph;
    private Text text;
    private @Nullable DefaultFont fonts;
    private @Nullable Typewriter typewriter;
    private int page;

    // Thousands of labels are bound by memory, so one that needs no layout is drawn without a look at its paragraph.
    private @Nullable Font plainFont;
    private Color plainColor = Color.WHITE;

    /** The default font that those two were found for, or null if a setting has changed since. */
    private @Nullable Font plainFor;

    /** A label whose lines end only at newlines. */
    public TextLabel(Text text) {
        this(text, Paragraph.NO_WRAP);
    }

    /** A label that wraps at a width, and aligns its lines within it. */
    public TextLabel(Text text, double wrapWidth) {
        this.text = text.bind(this);
        paragraph = new Paragraph(text);
        paragraph.setWidth(wrapWidth);
    }

    /** What it shows. Set its variables at any time. */
    public final Text text() {
        return text;
    }

    /** Shows another text, from the start of its first page. */
    public final void setText(Text text) {
        if (text == this.text) return;
        this.text = text.bind(this);
        paragraph.setText(text);
        turnTo(0);
    }

    /** How it looks. */
    public final ParagraphStyle style() {
        return paragraph.style();
    }

    /** Sets how it looks. */
    public final void setStyle(ParagraphStyle style) {
        paragraph.setStyle(style);
        plainFor = null;
    }

    /** The width at which its lines wrap. */
    public final double wrapWidth() {
        return paragraph.width();
    }

    /** Sets the width that lines wrap at and are aligned in, or {@link Paragraph#NO_WRAP}. */
    public final void setWrapWidth(double width) {
        paragraph.setWidth(width);
        plainFor = null;
    }

    /** Sets how many lines a page holds. At first it is {@link Paragraph#ALL}. */
    public final void setLinesPerPage(int lines) {
        paragraph.setLinesPerPage(lines);
    }

    /** The width of the widest line. */
    public final double textWidth() {
        return measurable().textWidth();
    }

    /** The height of the fullest page. */
    public final double textHeight() {
        return measurable().textHeight();
    }

    /** The number of lines over all pages, at least 1. */
    public final int lineCount() {
        return measurable().lineCount();
    }

    /** The number of pages, at least 1. */
    public final int pageCount() {
        return measurable().pageCount();
    }

    /** The page that it shows, from 0. */
    public final int page() {
        return page == 0 ? 0 : Math.min(page, pageCount() - 1);
    }

    /** Shows a page, clamped to those that there are. A new page starts its reveal. */
    public final void setPage(int page) {
        int clamped = Math.clamp(page, 0, pageCount() - 1);
        if (clamped != page()) turnTo(clamped);
        this.page = clamped;
    }

    /** Turns the page, or returns false on the last. */
    public final boolean nextPage() {
        int before = page();
        setPage(before + 1);
        return page() != before;
    }

    /** Reveals each new page or text at so many graphemes a second. At 0, the default, all of it shows at once. */
    public final void setRevealRate(double graphemesPerSecond) {
        Amounts.within(this, "reveal rate", graphemesPerSecond, 0, Double.POSITIVE_INFINITY);
        Typewriter writer = typewriter();
        writer.rate = graphemesPerSecond;
        if (graphemesPerSecond == 0) removeComponent(writer);
        else if (!writer.hasNode()) addComponent(writer);
    }

    /** How many graphemes it reveals in a second, or 0. */
    public final double revealRate() {
        return typewriter == null ? 0 : typewriter.rate;
    }

    /** How many graphemes of the page show. */
    public final int revealedCount() {
        return Math.min(revealLimit(), measurable().graphemeCount(page));
    }

    /** Whether the whole page shows. */
    public final boolean isRevealed() {
        return revealLimit() >= measurable().graphemeCount(page);
    }

    /** Shows the rest of the page at once. */
    public final void revealAll() {
        typewriter().finish();
    }

    /** Fires in the first tick in which a page that was being revealed is complete. */
    public final Signal0 revealed() {
        return revealed.signal();
    }

    @Override
    protected final void prepare() {
        fonts = findSystem(DefaultFont.class);
        text.bind(this);
    }

    @Override
    protected final double naturalWidth() {
        if (wrapWidth() != Paragraph.NO_WRAP) return wrapWidth();
        return canMeasure() ? textWidth() : 0;
    }

    @Override
    protected final double naturalHeight() {
        return canMeasure() ? Math.max(0, textHeight()) : 0;
    }

    @Override
    protected final void drawAt(Renderer renderer, double x, double y) {
        if (defaultFont() != plainFor) {
            plainFont = measurable().plainFont();
            plainColor = style().color();
            plainFor = defaultFont();
        }
        int shown = revealLimit();
        if (plainFont != null && shown == Paragraph.ALL && text.isPlainLine()) {
            renderer.text(text, x, y, plainColor, plainFont);
        } else {
            measurable().draw(renderer, x, y, page, shown);
        }
    }

    /** A subclass that overrides this calls it too. */
    @Override
    protected void onHash(StateHash hash) {
        if (!isStopped() && text.hasAllValues()) hash.add(text);
        hash.add(page);
    }

    final void announceRevealed() {
        revealed.emit();
    }

    private boolean canMeasure() {
        return isInTree() && text.hasAllValues();
    }

    private void turnTo(int newPage) {
        page = newPage;
        if (typewriter != null) typewriter.restart();
    }

    private int revealLimit() {
        return typewriter == null ? Paragraph.ALL : typewriter.limit();
    }

    private Typewriter typewriter() {
        if (typewriter == null) typewriter = new Typewriter(this);
        return typewriter;
    }

    private Paragraph measurable() {
        paragraph.setDefaultFont(defaultFont());
        return paragraph;
    }

    private Font defaultFont() {
        if (fonts == null) fonts = system(DefaultFont.class);
        return fonts.defaultFont();
    }
}
