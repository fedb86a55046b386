package rgame.core.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.VersionedText;
import rgame.core.atlas.AtlasImage;
import rgame.core.text.TextPainter;
import rgame.spi.graphics.Records;

/**
 * Draws text, sparing the painter what has not changed. Most text stands still and is drawn in the same order in each
 * frame, so the nth line is compared with the last frame's nth. If nothing differs and it falls on the same place in its
 * stream, its records are there already. A line whose place shifts is copied from a store instead.
 */
final class KeptLines implements AutoCloseable {
    private static final int MAX_STORED = 1 << 18;
    private static final int FIRST_STORED = 1 << 12;
    private static final int FIRST_LINES = 64;

    /** A number that loses up to this many digits keeps its span, so that the lines after it keep their places. */
    private static final int MAX_BLANKS = 4;

    private static final int BLANK = Records.FILL | 0xFF << Records.HIDDEN_SHIFT;

    private final Pen pen;
    private final GlyphPen glyphs;
    private final TextPainter painter;
    private final RecordBuffer store = new RecordBuffer();
    private KeptLine[] lines = {};
    private int used;
    private int usedBefore;
    private int abandoned;

    // The last setting, which serves while the font, the view and the transform's shape stay the same.
    private @Nullable Font askedFont;
    private final Affine askedShape = new Affine();
    private long askedKey;
    private long answer;

    KeptLines(Pen pen, GlyphPen glyphs, TextPainter painter) {
        this.pen = pen;
        this.glyphs = glyphs;
        this.painter = painter;
    }

    void beginFrame() {
        // Their records have been written over, and no text is to be held on to after its node has gone.
        for (int i = used; i < usedBefore; i++) {
            lines[i].text = null;
            lines[i].span = 0;
        }
        askedFont = null;
        usedBefore = used;
        used = 0;
        if (abandoned > FIRST_STORED / 4 && abandoned > store.count / 2) {
            store.count = abandoned = 0;
            for (KeptLine line : lines) {
                line.stored = false;
                line.room = 0;
            }
        }
    }

    void draw(CharSequence text, int length, double x, double y, Color color, Font font) {
        if (pen.baking != null || !(text instanceof String || text instanceof VersionedText)) {
            painter.draw(glyphs, text, length, x, y, color, font);
            return;
        }
        long version = text instanceof VersionedText versioned ? versioned.version() : 0;
        long setting = setting(font);
        if (used == lines.length) {
            grow();
        }
        KeptLine line = lines[used++];
        if (line.text != text
                || line.version != version
                || line.length != length
                || line.setting != setting
                || !reuse(line, x, y, color)) {
            // Until it has been painted, which may throw.
            line.setting = KeptLine.UNUSABLE;
            if (paint(line, text, length, x, y, color, font)) {
                line.version = version;
                line.setting = setting;
            }
        }
    }

    /** Draws a line from its records, if they still hold and can be found. */
    private boolean reuse(KeptLine line, double x, double y, Color color) {
        DrawState s = pen.state;
        double atX = s.deformed ? s.x(x, y) : s.tx + x;
        double atY = s.deformed ? s.y(x, y) : s.ty + y;
        if (line.x != (float) (atX - pen.scope.originX)
                || line.y != (float) (atY - pen.scope.originY)
                || line.color != pen.faded(color.packed())
                || (s.deformed && !line.hasShapeOf(s))) {
            return false;
        }
        if (!pen.shows(atX + line.left, atY + line.top, atX + line.right, atY + line.bottom)) {
            line.at = KeptLine.NOWHERE;
            return true;
        }
        AtlasImage image = line.image;
        BandStream stream = pen.stream;
        int at = stream.records.count;
        boolean inPlace = isInPlace(line, at);
        if (image == null || !(inPlace || line.stored)) {
            return false;
        }
        pen.use(image);
        if (inPlace) {
            stream.records.count = at + line.span;
            stream.batches.last().blanks += line.span - line.count;
        } else {
            stream.records.append(store, line.first, line.count);
            settle(line, at);
        }
        return true;
    }

    private boolean isInPlace(KeptLine line, int at) {
        return line.at == at && line.stream == pen.state.stream && pen.stream.isUntouchedFrom(at);
    }

    /** Has the painter draw a line, and says whether the records can be used again. */
    private boolean paint(KeptLine line, CharSequence text, int length, double x, double y, Color color, Font font) {
        RecordBuffer records = pen.stream.records;
        int at = records.count;
        glyphs.runs = 0;
        painter.draw(glyphs, text, length, x, y, color, font);
        if (glyphs.runs != 1) {
            return false;
        }
        line.count = records.count - at;
        // Only a line that has shifted once is likely to shift again.
        line.stored = line.count > 0 && !isInPlace(line, at) && store(line, at);
        settle(line, at);
        AtlasImage image = line.count == 0 ? null : painter.lastImage();
        if (line.image != image) {
            line.image = image;
        }
        if (line.text != text) {
            line.text = text;
        }
        line.length = length;
        notePose(line, x, y, color);
        return true;
    }

    private void notePose(KeptLine line, double x, double y, Color color) {
        DrawState s = pen.state;
        double atX = s.x(x, y);
        double atY = s.y(x, y);
        line.color = pen.faded(color.packed());
        line.x = (float) (atX - pen.scope.originX);
        line.y = (float) (atY - pen.scope.originY);
        line.a = (float) s.a;
        line.b = (float) s.b;
        line.c = (float) s.c;
        line.d = (float) s.d;
        line.left = (float) (glyphs.reach.left() - atX);
        line.top = (float) (glyphs.reach.top() - atY);
        line.right = (float) (glyphs.reach.right() - atX);
        line.bottom = (float) (glyphs.reach.bottom() - atY);
    }

    /** Notes where a line's records have just been written, and fills the rest of its span. */
    private void settle(KeptLine line, int at) {
        BandStream stream = pen.stream;
        int blanks = line.span - line.count;
        if (blanks > 0 && blanks <= MAX_BLANKS && line.count > 0 && stream.isUntouchedFrom(at)) {
            stream.batches.last().blanks += blanks;
            for (int i = 0; i < blanks; i++) {
                stream.records.put(0, 0, 0, 0, 0, 0, 0, 0, BLANK);
            }
        }
        line.span = stream.records.count - at;
        line.stream = pen.state.stream;
        line.at = at;
    }

    /** One number for the glyphs that a font now has, the views that hide them, and whether the transform deforms. */
    private long setting(Font font) {
        DrawState s = pen.state;
        Affine asked = askedShape;
        if (font != askedFont
                || s.key != askedKey
                || s.deformed != ((answer & 1) != 0)
                || (s.deformed && (s.a != asked.a || s.b != asked.b || s.c != asked.c || s.d != asked.d))) {
            answer = painter.glyphSet(glyphs, font) << 9 | BatchKey.hidden(s.key) << 1 | (s.deformed ? 1 : 0);
            // Where views differ in zoom, asking is also how each node is found to depend on its view.
            askedFont = glyphs.sizedForOneView ? null : font;
            askedKey = s.key;
            asked.set(s);
        }
        return answer;
    }

    private boolean store(KeptLine line, int at) {
        if (line.count > line.room) {
            if (store.count + line.count > MAX_STORED) {
                return false;
            }
            abandoned += line.room;
            line.first = store.count;
            line.room = line.count + MAX_BLANKS / 2;
            store.reserve(Math.max(line.room, FIRST_STORED - store.count));
            store.count += line.room;
        }
        store.overwrite(line.first, pen.stream.records, at, line.count);
        return true;
    }

    private void grow() {
        lines = Arrays.copyOf(lines, Math.max(FIRST_LINES, used * 2));
        for (int i = used; i < lines.length; i++) {
            lines[i] = new KeptLine();
        }
    }

    @Override
    public void close() {
        store.close();
    }
}
