package rgame.scene.text;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.View;
import rgame.scene.check.Seconds;
import rgame.scene.i18n.Text;

/**
 * A node that shows a {@link Text} from its top-left corner: wrapped, aligned, in pages, and if asked, like a
 * typewriter. It takes its size from the text in each tick. It can be measured once it is in a tree.
 *
 * {@snippet :
 * TextLabel speech = addNode(new TextLabel(Text.key("intro.welcome"), 300));
 * speech.setLinesPerPage(3);
 * speech.setRevealRate(40);
 * }
 */
public class TextLabel extends Node2D {
    private static final long UNSEEN = -1;

    private final Emitter0 revealed = new Emitter0(this);
    private Text text;
    private ParagraphStyle style = ParagraphStyle.DEFAULT;
    private double wrapWidth;
    private int linesPerPage = Paragraph.ALL;
    private @Nullable DefaultFont fonts;
    private @Nullable Paragraph paragraph;
    private int page;
    private double revealRate;
    private double revealProgress;
    private boolean announced;
    private long seenVersion = UNSEEN;
    private long sizedAt = UNSEEN;

    /** A label whose lines end only at newlines. */
    public TextLabel(Text text) {
        this(text, Paragraph.NO_WRAP);
    }

    /** A label that wraps at a width, and aligns its lines within it. */
    public TextLabel(Text text, double wrapWidth) {
        this.text = text.bind(this);
        this.wrapWidth = Paragraph.requireWidth(wrapWidth);
    }

    /** What it shows. Set its variables at any time. */
    public final Text text() {
        return text;
    }

    /** Shows another text, from the start of its first page. */
    public final void setText(Text text) {
        if (text == this.text) return;
        this.text = text.bind(this);
        if (paragraph != null) paragraph.setText(text);
        page = 0;
        seenVersion = UNSEEN;
    }

    /** How it looks. */
    public final ParagraphStyle style() {
        return style;
    }

    /** Sets how it looks. */
    public final void setStyle(ParagraphStyle style) {
        this.style = style;
        if (paragraph != null) paragraph.setStyle(style);
    }

    /** The width at which its lines wrap. */
    public final double wrapWidth() {
        return wrapWidth;
    }

    /** Sets the width that lines wrap at and are aligned in, or {@link Paragraph#NO_WRAP}. */
    public final void setWrapWidth(double width) {
        wrapWidth = Paragraph.requireWidth(width);
        if (paragraph != null) paragraph.setWidth(width);
    }

    /** Sets how many lines a page holds. At first it is {@link Paragraph#ALL}. */
    public final void setLinesPerPage(int lines) {
        linesPerPage = Paragraph.requireLinesPerPage(lines);
        if (paragraph != null) paragraph.setLinesPerPage(lines);
    }

    /** The width of the widest line. */
    public final double textWidth() {
        return paragraph().textWidth();
    }

    /** The height of the fullest page. */
    public final double textHeight() {
        return paragraph().textHeight();
    }

    /** The number of lines over all pages, at least 1. */
    public final int lineCount() {
        return paragraph().lineCount();
    }

    /** The number of pages, at least 1. */
    public final int pageCount() {
        return paragraph().pageCount();
    }

    /** The page that it shows, from 0. */
    public final int page() {
        return page == 0 ? 0 : Math.min(page, pageCount() - 1);
    }

    /** Shows a page, clamped to those that there are. A new page starts its reveal. */
    public final void setPage(int page) {
        int clamped = Math.clamp(page, 0, pageCount() - 1);
        if (clamped != page()) seenVersion = UNSEEN;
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
        if (!(graphemesPerSecond >= 0)) {
            throw new IllegalArgumentException("Text cannot be revealed at " + graphemesPerSecond + " a second");
        }
        revealRate = graphemesPerSecond;
    }

    /** How many graphemes of the page show. */
    public final int revealedCount() {
        return Math.min(revealLimit(), paragraph().graphemeCount(page));
    }

    /** Whether the whole page shows. */
    public final boolean isRevealed() {
        return revealLimit() >= paragraph().graphemeCount(page);
    }

    /** Shows the rest of the page at once. */
    public final void revealAll() {
        restartIfChanged();
        revealProgress = Paragraph.ALL;
    }

    /** Fires in the first tick in which a page that was being revealed is complete. */
    public final Signal0 revealed() {
        return revealed.signal();
    }

    /** A subclass that overrides this calls it too. */
    @Override
    protected void onUpdate(double dt) {
        if (revealRate == 0 && paragraph != null && paragraph().stamp() == sizedAt) return;
        // A hidden label may wait for its values. Drawing it without them is the error.
        if (!text.hasAllValues()) return;
        Paragraph current = paragraph();
        setSize(wrapWidth == Paragraph.NO_WRAP ? current.textWidth() : wrapWidth, Math.max(0, current.textHeight()));
        sizedAt = current.stamp();
        if (revealRate == 0) return;
        restartIfChanged();
        if (announced) return;
        revealProgress += dt * revealRate;
        if (isRevealed()) {
            revealProgress = Paragraph.ALL;
            announced = true;
            revealed.emit();
        }
    }

    /** A subclass that overrides this calls it too. */
    @Override
    protected void onDraw(Renderer renderer, View view) {
        paragraph().draw(renderer, 0, 0, page, revealLimit());
    }

    /** A subclass that overrides this calls it too. */
    @Override
    protected void onHash(StateHash hash) {
        if (!isStopped() && text.hasAllValues()) hash.add(text);
        hash.add(page);
        hash.add(revealProgress);
    }

    private int revealLimit() {
        if (revealRate == 0) return Paragraph.ALL;
        return text.version() == seenVersion ? (int) (revealProgress + Seconds.SLACK) : 0;
    }

    private void restartIfChanged() {
        if (text.version() == seenVersion) return;
        seenVersion = text.version();
        revealProgress = 0;
        announced = false;
    }

    private Paragraph paragraph() {
        if (fonts == null) fonts = system(DefaultFont.class);
        if (paragraph == null) {
            paragraph = new Paragraph(text.bind(this), fonts.defaultFont());
            paragraph.setStyle(style);
            paragraph.setWidth(wrapWidth);
            paragraph.setLinesPerPage(linesPerPage);
        }
        paragraph.setDefaultFont(fonts.defaultFont());
        return paragraph;
    }
}
