package rgame.core.render;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.VersionedText;
import rgame.core.atlas.AtlasImage;
import rgame.core.text.TextPainter;

/**
 * Draws text, sparing the painter what has not changed. Most text stands still and is drawn in the same order in each
 * frame, so the nth line is compared with the last frame's nth, and if nothing differs its records are copied.
 */
final class KeptLines implements AutoCloseable {
    private static final int MAX_RECORDS = 1 << 18;
    private static final int FIRST_RECORDS = 1 << 12;
    private static final int FIRST_LINES = 64;

    /** Room for a number to gain a digit or two. */
    private static final int SPARE_RECORDS = 2;

    private final Pen pen;
    private final GlyphPen glyphs;
    private final TextPainter painter;
    private final RecordBuffer records = new RecordBuffer();
    private KeptLine[] lines = {};
    private int used;
    private int usedBefore;
    private int abandoned;

    // The last answer of the painter's, which serves while the font, the view and the transform's shape stay the same.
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
        // So that no text is held on to after its node has gone.
        for (int i = used; i < usedBefore; i++) {
            lines[i].text = null;
        }
        askedFont = null;
        usedBefore = used;
        used = 0;
        if (abandoned > FIRST_RECORDS / 4 && abandoned > records.count / 2) {
            records.count = abandoned = 0;
            for (KeptLine line : lines) {
                line.text = null;
                line.room = 0;
            }
        }
    }

    void draw(CharSequence text, int length, double x, double y, Color color, Font font) {
        if (pen.baking != null || !(text instanceof String || text instanceof VersionedText)) {
            painter.draw(glyphs, text, length, x, y, color, font);
            return;
        }
        if (used == lines.length) {
            grow();
        }
        KeptLine line = lines[used++];
        long version = text instanceof VersionedText versioned ? versioned.version() : 0;
        boolean same = line.text == text && line.version == version && line.length == length;
        if (!same || !copy(line, x, y, color, font)) {
            paint(line, text, length, x, y, color, font);
            line.version = version;
        }
    }

    /** Draws a line from its records, if they still hold. */
    private boolean copy(KeptLine line, double x, double y, Color color, Font font) {
        DrawState s = pen.state;
        double atX = s.x(x, y);
        double atY = s.y(x, y);
        if (line.x != (float) (atX - pen.scope.originX)
                || line.y != (float) (atY - pen.scope.originY)
                || line.a != (float) s.a
                || line.b != (float) s.b
                || line.c != (float) s.c
                || line.d != (float) s.d
                || line.color != pen.faded(color.packed())
                || line.hidden != pen.hiddenBits()
                || line.glyphSet != glyphSet(font)) {
            return false;
        }
        if (!pen.shows(atX + line.left, atY + line.top, atX + line.right, atY + line.bottom)) {
            return true;
        }
        AtlasImage image = line.image;
        if (image != null) {
            pen.use(image);
            pen.stream.records.append(records, line.first, line.count);
        }
        return image != null;
    }

    private void paint(KeptLine line, CharSequence text, int length, double x, double y, Color color, Font font) {
        RecordBuffer stream = pen.stream.records;
        int first = stream.count;
        line.glyphSet = TextPainter.NO_GLYPH_SET;
        glyphs.runs = 0;
        painter.draw(glyphs, text, length, x, y, color, font);
        if (glyphs.runs != 1 || !makeRoom(line, stream.count - first)) {
            return;
        }
        records.overwrite(line.first, stream, first, line.count);
        AtlasImage image = line.count == 0 ? null : painter.lastImage();
        if (line.image != image) {
            line.image = image;
        }
        if (line.text != text) {
            line.text = text;
        }
        DrawState s = pen.state;
        double atX = s.x(x, y);
        double atY = s.y(x, y);
        line.length = length;
        line.glyphSet = glyphSet(font);
        line.color = pen.faded(color.packed());
        line.hidden = pen.hiddenBits();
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

    private long glyphSet(Font font) {
        DrawState s = pen.state;
        Affine asked = askedShape;
        if (font != askedFont
                || s.key != askedKey
                || s.a != asked.a
                || s.b != asked.b
                || s.c != asked.c
                || s.d != asked.d) {
            answer = painter.glyphSet(glyphs, font);
            // Where views differ in zoom, asking is also how each node is found to depend on its view.
            askedFont = glyphs.sizedForOneView ? null : font;
            askedKey = s.key;
            asked.set(s);
        }
        return answer;
    }

    private boolean makeRoom(KeptLine line, int count) {
        if (count > line.room) {
            if (records.count + count > MAX_RECORDS) {
                return false;
            }
            abandoned += line.room;
            line.first = records.count;
            line.room = count + SPARE_RECORDS;
            records.reserve(Math.max(line.room, FIRST_RECORDS - records.count));
            records.count += line.room;
        }
        line.count = count;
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
        records.close();
    }
}
