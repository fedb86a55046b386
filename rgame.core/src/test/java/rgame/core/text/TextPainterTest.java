package rgame.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Font;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.core.atlas.Atlas;
import rgame.core.atlas.Region;
import rgame.core.text.Glyphs.Quad;
import rgame.spi.graphics.GraphicsDevice;

class TextPainterTest {
    private int uploads;
    private final GraphicsDevice device = new NullGraphicsProvider().openOffscreen();
    private final Atlas atlas = new Atlas((GraphicsDevice) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {GraphicsDevice.class}, (_, method, arguments) -> {
                if (method.getName().equals("upload")) uploads++;
                return method.invoke(device, arguments);
            }));
    private final Fonts fonts = new Fonts();
    private final TextPainter painter = new TextPainter(atlas, fonts);
    private final Font font = painter.defaultFont();
    private final Glyphs sink = new Glyphs();

    @AfterEach
    void close() {
        fonts.close();
        atlas.close();
    }

    private List<Quad> draw(CharSequence text, Font font) {
        sink.quads.clear();
        painter.beginFrame();
        painter.draw(sink, text, text.length(), 0, 0, Color.WHITE, font);
        return List.copyOf(sink.quads);
    }

    @Test
    void aLineFillsItsMeasuredBoxFromTheTopLeftCorner() {
        List<Quad> quads = draw("Åg Hello, WAVE", font);
        assertEquals(12, quads.size());
        assertEquals(0, quads.getFirst().x(), 1);
        assertEquals(
                font.width("Åg Hello, WAVE"),
                quads.getLast().x() + quads.getLast().width(),
                1.5);
        assertEquals(0, quads.getFirst().y(), 1.5);
        assertEquals(18, quads.get(1).y() + quads.get(1).height(), 1);
    }

    @Test
    void theDefaultFontIsEighteenHighAndCanBeReplaced() {
        assertEquals(18, font.height());
        painter.setDefaultFont(fonts.shipped(24));
        assertEquals(24, painter.defaultFont().height());
    }

    @Test
    void aPrefixStandsWhereItDoesInTheWholeLine() {
        for (String text : List.of("AVATAR", "שלום")) {
            List<Quad> whole = draw(text, font);
            sink.quads.clear();
            painter.draw(sink, text, 2, 0, 0, Color.WHITE, font);
            assertEquals(text.equals("AVATAR") ? whole.subList(0, 2) : whole.subList(2, 4), sink.quads);
        }
    }

    @Test
    void aNewlineIsOnlyASpace() {
        assertEquals(draw("a b", font), draw("a\nb", font));
    }

    @Test
    void anEmojiOrABrokenCharacterDrawsOneGlyphAndTheRestStillDraws() {
        assertEquals(3, draw("a😀b", font).size());
        List<Quad> replaced = draw("a\uFFFDb", font);
        assertEquals(3, replaced.size());
        assertEquals(replaced, draw("a\uD83Db", font));
        assertEquals(replaced, draw("a\uDE00b", font));
    }

    @Test
    void measuringTakesNoVideoMemoryAndAllOfLatinFitsOnePage() {
        var latin = new StringBuilder();
        for (char c = '!'; c < 0x180; c++) latin.append(c);
        font.width(latin);
        assertEquals(0, atlas.pageCount());
        assertTrue(draw(latin, font).size() > 300);
        assertEquals(1, atlas.pageCount());
    }

    @Test
    void aGlyphIsMadeOnceWhereverItStands() {
        draw("0123456789 ", font);
        uploads = 0;
        for (int score = 0; score < 2000; score += 7) draw(" ".repeat(score % 5) + score, font);
        assertEquals(0, uploads);
        draw("x", font);
        assertEquals(1, uploads);
    }

    private Region region(String glyph, Font font) {
        draw(glyph, font);
        return sink.lastRegion;
    }

    @Test
    void atASteadyScaleEachTexelIsOneDevicePixel() {
        for (double scale : new double[] {1.6875, 2, 3, 1.25}) {
            sink.scale = scale;
            for (int frame = 0; frame < 10; frame++) draw("Sharp", font);
            for (Quad quad : draw("Sharp", font)) {
                assertEquals(Filter.NEAREST, quad.filter());
                assertEquals(quad.texelsWide(), quad.width() * scale, 1e-4);
                assertEquals(Math.rint(quad.x() * scale), quad.x() * scale, 1e-4);
            }
        }
    }

    @Test
    void aZoomInProgressOrATurnFiltersDownFromAFewSizes() {
        draw("", font);
        var made = new HashSet<Long>();
        for (int frame = 1; frame < 300; frame++) {
            sink.scale = 1 + frame / 100.3;
            Quad quad = draw("Z", font).getFirst();
            assertEquals(Filter.LINEAR, quad.filter());
            assertTrue(quad.texelsWide() >= quad.width() * sink.scale - 1e-4);
            made.add(quad.picture());
        }
        assertTrue(made.size() <= 8, made.size() + " sizes");
        sink.scale = 1;
        sink.upright = false;
        assertEquals(Filter.LINEAR, draw("Z", font).getFirst().filter());
    }

    @Test
    void aPixelFontKeepsItsPixelsUnderZoom() {
        List<Quad> plain = draw("Pixel art", font.pixelated());
        sink.scale = 3.5;
        assertEquals(plain, draw("Pixel art", font.pixelated()));
        for (Quad quad : plain) {
            assertEquals(Filter.NEAREST, quad.filter());
            assertEquals(Math.rint(quad.x()), quad.x());
        }
    }

    @Test
    void anOutlineGrowsEachGlyphInItsPlace() {
        for (Font base : List.of(font, font.pixelated())) {
            Quad plain = draw("lo", base).getLast();
            Quad grown = draw("lo", base.withOutline(2)).getLast();
            assertEquals(base.width("lo"), base.withOutline(2).width("lo"));
            assertEquals(List.of(plain.x() - 2, plain.width() + 4), List.of(grown.x(), grown.width()));
        }
    }

    @Test
    void glyphsOutOfUseGiveTheirSpaceBackButThoseInUseStay() {
        Region unused = region("u", fonts.shipped(11));
        Region kept = region("k", font);
        for (int size = 300; size < 420; size++) {
            draw("WM@%QO", fonts.shipped(size));
            painter.draw(sink, "k", 1, 0, 0, Color.WHITE, font);
        }
        assertTrue(unused.isReleased());
        assertFalse(kept.isReleased());
        assertTrue(atlas.pageCount() <= 4, atlas.pageCount() + " pages");
        assertFalse(region("u", fonts.shipped(11)).isReleased());
    }

    @Test
    void aReleasedFontsGlyphsGoWithIt() throws IOException {
        try (InputStream file = Fonts.class.getResourceAsStream("LiberationSans-Regular.ttf")) {
            Typeface own = fonts.load("own.ttf", file.readAllBytes());
            Region glyph = region("g", own.at(20));
            own.close();
            draw("a", font);
            draw("a", font);
            assertTrue(glyph.isReleased());
        }
    }

    @Test
    void recordedGlyphsStayForAsLongAsTheRecordingHoldsThem() {
        sink.recording = true;
        Region recorded = region("r", font);
        sink.recording = false;
        for (int size = 300; size < 340; size++) draw("WM@%QO", fonts.shipped(size));
        assertFalse(recorded.isReleased());
        sink.pins.clear();
        System.gc();
        for (int size = 340; size < 350; size++) draw("WM@%QO", fonts.shipped(size));
        assertTrue(recorded.isReleased());
    }

    @Test
    void aFontOfAnotherGameIsRefused() {
        try (var others = new Fonts()) {
            assertThrows(IllegalArgumentException.class, () -> draw("x", others.shipped(18)));
        }
    }

    @Test
    void aScoreThatChangesEveryFrameAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        sink.keep = false;
        for (String label : List.of("Score: ", "Счёт: ", "ניקוד: ")) {
            var text = new StringBuilder(64).append(label);
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 4; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 5000; i++) {
                    text.setLength(label.length());
                    text.append(100_000 + round * 5000 + i);
                    painter.beginFrame();
                    painter.draw(sink, text, text.length(), font.width(text), 0, Color.WHITE, font);
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertEquals(0, least, label);
        }
    }
}
