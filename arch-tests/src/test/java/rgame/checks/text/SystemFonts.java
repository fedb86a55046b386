package rgame.checks.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.checks.Requirements;
import rgame.core.atlas.Atlas;
import rgame.core.text.Fonts;
import rgame.core.text.GlyphRun;
import rgame.core.text.GlyphSink;
import rgame.core.text.TextPainter;
import rgame.scene.text.Paragraph;

/** Debian's fonts, and the glyphs that lines of them come to. */
final class SystemFonts implements AutoCloseable {
    static final String ARABIC = "truetype/noto/NotoSansArabic-Regular.ttf";
    static final String HEBREW = "truetype/noto/NotoSansHebrew-Regular.ttf";
    static final String DEVANAGARI = "truetype/noto/NotoSansDevanagari-Regular.ttf";
    static final String JAPANESE = "opentype/noto/NotoSansCJK-Regular.ttc";
    static final String PIXEL = "opentype/unifont/unifont.otf";
    static final String SANS = "truetype/noto/NotoSans-Regular.ttf";
    static final String SERIF = "truetype/noto/NotoSerif-Italic.ttf";

    /** A drawn glyph. At this size each has one place in the atlas, which tells it from the others. */
    record Glyph(long shape, int x, int y) {}

    final Fonts fonts = new Fonts();
    private final Atlas atlas = new Atlas(new NullGraphicsProvider().openOffscreen());
    private final TextPainter painter = new TextPainter(atlas, fonts);

    static Path path(String file) {
        Path path = Path.of("/usr/share/fonts", file);
        if (!Files.exists(path)) throw Requirements.missingDevice("No " + path + ": see the packages in .ci/run");
        return path;
    }

    Font load(String file) {
        try {
            return fonts.load(file, Files.readAllBytes(path(file))).at(40);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Glyph> glyphs(String text, Font font) {
        var glyphs = new ArrayList<Glyph>();
        var sink = new GlyphSink() {
            @Override
            public double pixelScale() {
                return 2;
            }

            @Override
            public boolean upright() {
                return true;
            }

            @Override
            public boolean isRecording() {
                return false;
            }

            @Override
            public void hold(Object pin) {}

            @Override
            public boolean skips(GlyphRun run, double x, double y) {
                return false;
            }

            @Override
            public void glyphs(GlyphRun run, double x, double y, Color color) {
                for (int i = 0; i < run.count(); i++) glyphs.add(new Glyph(run.texels(i), run.left(i), run.top(i)));
            }
        };
        painter.draw(sink, text, text.length(), 0, 0, Color.WHITE, font);
        return glyphs;
    }

    List<Long> shapes(String text, Font font) {
        return glyphs(text, font).stream().map(Glyph::shape).toList();
    }

    /** The glyphs of a paragraph of one line, in the order that its pieces are drawn: from left to right. */
    List<Long> shapes(Paragraph paragraph) {
        var shapes = new ArrayList<Long>();
        InvocationHandler text =
                (_, _, arguments) -> shapes.addAll(shapes(arguments[0].toString(), (Font) arguments[5]));
        paragraph.draw(
                (Renderer) Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Renderer.class}, text),
                0,
                0);
        return shapes;
    }

    @Override
    public void close() {
        fonts.close();
        atlas.close();
    }
}
