package rgame.core.render;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.ScreenFit;
import rgame.api.engine.SpriteArrays;
import rgame.api.graphics.Band;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Image;
import rgame.api.graphics.Material;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;
import rgame.api.graphics.Shader;
import rgame.core.atlas.AtlasImage;
import rgame.core.text.TextPainter;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.Records;

/** The one renderer, for every backend: between {@link #begin} and {@link #end} it builds a frame for a device. */
@SuppressWarnings("exports") // This package goes only to the launcher, which can see rgame.api.engine too.
public final class Canvas implements FrameRenderer, AutoCloseable {
    /** What a frame is cleared to unless the game says otherwise. */
    public static final Color DEFAULT_BACKGROUND = Color.rgb(26, 26, 38);

    private final Assets assets;
    private final TextPainter textPainter;
    private final Pen pen = new Pen();
    private final ViewPen views = new ViewPen(pen);
    private final ImagePen images = new ImagePen(pen);
    private final BulkSprites bulk = new BulkSprites(pen, images);
    private final GlyphPen glyphs = new GlyphPen(pen);
    private final KeptLines lines;
    private final ZSorter sorter = new ZSorter();
    private final ShapePen shapes = new ShapePen(pen);
    private final PathPen paths = new PathPen(shapes);
    private final Programs programs;
    private final EffectPen effects;
    private final Recorder recorder;
    private final CommandWriter commands;
    private ScreenFit fit = ScreenFit.exact(1, 1);
    private Color background = DEFAULT_BACKGROUND;
    private ScreenFit artFit = fit;
    private boolean pixelArt;
    /** Whether nothing but images has been drawn since {@link #endLeaf}. */
    private boolean followsLeaf;

    private boolean inContent;
    private boolean usedZ;
    private boolean askedVisibleArea;

    /** A renderer for a device, which finds images by name in the assets. */
    public Canvas(GraphicsDevice device, Assets assets, TextPainter textPainter) {
        this.assets = assets;
        this.textPainter = textPainter;
        lines = new KeptLines(pen, glyphs, textPainter);
        recorder = new Recorder(device, pen);
        programs = new Programs(device);
        effects = new EffectPen(pen, views, programs);
        commands = new CommandWriter(device, pen, programs);
    }

    /** Between frames, sets whether they are drawn at the logical size and then enlarged with hard pixels. */
    public void setPixelArt(boolean pixelArt) {
        this.pixelArt = pixelArt;
    }

    /** Starts a frame. Any bars beside the logical screen are black. */
    public void begin(ScreenFit fit, Color background) {
        if (!pixelArt && (fit.scaleX() != this.fit.scaleX() || fit.scaleY() != this.fit.scaleY())) {
            textPainter.screenRescaled();
        }
        this.fit = fit;
        this.background = background;
        if (pixelArt && (artFit.width() != fit.width() || artFit.height() != fit.height())) {
            artFit = ScreenFit.exact(fit.width(), fit.height());
        }
        pen.begin();
        views.openScreen(pixelArt ? artFit : fit);
        effects.beginFrame();
        recorder.beginFrame();
        textPainter.beginFrame();
        lines.beginFrame();
        endRows();
        inContent = false;
    }

    /** Draws the rest of the frame, which must all be in the last band, at the screen's own resolution. */
    public void endPixelArt() {
        if (pixelArt) {
            views().openScreen(fit);
            pen.scope.overArt = true;
        }
    }

    /** Finishes the frame. The list is valid until the next {@link #begin}. */
    public DrawList end() {
        pen().drawing = false;
        return commands.write(fit, background, effects, pixelArt);
    }

    /** How many quads and triangles the last frame sent to be drawn, counted once for each view. */
    public int quads() {
        return commands.quads();
    }

    /** Draws with a later save of a shader from now on, unless its uniforms differ. One that does not compile throws. */
    public boolean update(Shader used, Shader fresh) {
        boolean fits = used.uniforms().equals(fresh.uniforms());
        if (fits) {
            programs.substitute(used, fresh);
        }
        return fits;
    }

    @Override
    public void close() {
        images.endRun();
        pen.close();
        lines.close();
        sorter.close();
        commands.close();
        programs.close();
    }

    // Shapes and images

    @Override
    public void rect(double x, double y, double width, double height, Color color) {
        pen().draw(null, x, y, width, 0, 0, height, 0, color.packed(), Records.FILL);
    }

    @Override
    public void triangle(
            double x1, double y1, Color c1, double x2, double y2, Color c2, double x3, double y3, Color c3) {
        shapes().triangle(x1, y1, c1.packed(), x2, y2, c2.packed(), x3, y3, c3.packed());
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, double thickness, Color color) {
        shapes().line(x1, y1, x2, y2, thickness, color.packed());
    }

    @Override
    public void circle(double x, double y, double radius, Color color) {
        ellipse(x, y, radius, radius, color);
    }

    @Override
    public void ellipse(double x, double y, double radiusX, double radiusY, Color color) {
        shapes().ellipse(x, y, radiusX, radiusY, Double.POSITIVE_INFINITY, color.packed());
    }

    @Override
    public void ring(double x, double y, double radius, double thickness, Color color) {
        shapes().ellipse(x, y, radius, radius, thickness, color.packed());
    }

    @Override
    public void roundedRectOutline(
            double x, double y, double width, double height, double radius, double thickness, Color color) {
        shapes().roundedRect(x, y, width, height, radius, thickness, color.packed());
    }

    @Override
    public void polyline(double[] points, int count, boolean closed, double thickness, Color color) {
        pen();
        paths.stroke(points, count, closed, thickness, color.packed(), 1 / glyphs.pixelScale());
    }

    @Override
    public void polygon(double[] points, int count, Color color) {
        pen();
        paths.fill(points, count, color.packed(), 1 / glyphs.pixelScale());
    }

    @Override
    public void radialGradient(double x, double y, double radius, Color centre, Color edge) {
        shapes().radialGradient(x, y, radius, centre.packed(), edge.packed());
    }

    @Override
    public void image(String id, double x, double y) {
        image(assets.image(id), x, y);
    }

    @Override
    public void image(Image image, double x, double y, double angle, double scale, Color tint) {
        float width = (float) (image.width() * scale);
        float height = (float) (image.height() * scale);
        float reach = (Math.abs(width) + Math.abs(height)) / 2;
        if (Double.isFinite(angle + reach) && reach > 0) {
            sprite(image, x, y, angle, -width / 2, -height / 2, width, height, reach, tint.packed());
        }
    }

    @Override
    public void imageQuad(
            Image image, double x, double y, double acrossX, double acrossY, double downX, double downY, Color tint) {
        images.quad(own(image), x, y, acrossX, acrossY, downX, downY, tint.packed());
    }

    @Override
    public void sprite(
            Image image,
            double x,
            double y,
            double angle,
            float left,
            float top,
            float width,
            float height,
            float reach,
            int tint) {
        images.sprite(own(image), x, y, angle, left, top, width, height, reach, tint);
    }

    @Override
    public void sprites(SpriteArrays sprites, double tickFraction) {
        penOutsideRecording("draw a sprite field");
        bulk.draw(sprites, tickFraction);
    }

    @Override
    public void text(CharSequence text, int length, double x, double y, Color color, Font font) {
        pen();
        lines.draw(text, length, x, y, color, font);
    }

    @Override
    public Font font() {
        return textPainter.defaultFont();
    }

    // State

    @Override
    public void push() {
        pen().push();
    }

    @Override
    public void pop() {
        if (pen().depth() <= pen.state.fence) {
            throw new IllegalStateException("pop() has no push() to match");
        }
        pen.restore(pen.depth() - 1);
    }

    @Override
    public int save() {
        int token = pen().depth();
        pen.push();
        pen.state.fence = token + 1;
        return token;
    }

    @Override
    public void restore(int token) {
        endRows();
        pen.restore(token);
    }

    @Override
    public void translate(double x, double y) {
        pen().state.translate(x, y);
    }

    @Override
    public void rotate(double angle) {
        pen().state.turn(angle);
    }

    @Override
    public void scale(double x, double y) {
        pen().state.stretch(x, y);
    }

    @Override
    public void clip(double x, double y, double width, double height) {
        penOutsideRecording("clip");
        views.clip(x, y, width, height);
    }

    @Override
    public void fade(double opacity) {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new IllegalArgumentException("A fade is 0 to 1, not " + opacity);
        }
        pen().state.opacity *= opacity;
    }

    @Override
    public void blend(Blend blend) {
        penOutsideRecording("blend").state.key = BatchKey.withBlend(pen.state.key, blend);
    }

    @Override
    public void band(Band band) {
        penOutsideRecording("change band").setStream(band.ordinal());
    }

    @Override
    public void z(int z) {
        if (z < MIN_Z || z > MAX_Z) {
            throw new IllegalArgumentException("A call's z is " + MIN_Z + " to " + MAX_Z + ", not " + z);
        }
        if (pen().baking == null && !inContent) {
            throw new IllegalStateException("z orders the calls of one onDraw. To order nodes, use Node2D.setZ.");
        }
        usedZ |= z != 0;
        pen.state.key = BatchKey.withZ(pen.state.key, z);
    }

    @Override
    public Bounds visibleArea(Bounds out) {
        askedVisibleArea |= pen.baking == null;
        return visibleArea(pen.state.firstView, out);
    }

    // Effects

    @Override
    public void material(@Nullable Material material) {
        effects("use a material").material(material);
    }

    @Override
    public void postProcess(Material material) {
        effects("post-process").postProcess(material);
    }

    @Override
    public void drawInto(Image target) {
        effects("draw into a target").drawInto(own(target));
    }

    @Override
    public void clear(Color color) {
        effects("clear").clear(color.packed());
    }

    @Override
    public void beginLight(int ambient) {
        effects("draw light").beginLight(ambient);
    }

    @Override
    public void lightTriangle(
            double x1, double y1, int c1, double x2, double y2, int c2, double x3, double y3, int c3) {
        shapes().triangle(x1, y1, c1, x2, y2, c2, x3, y3, c3);
    }

    @Override
    public void applyLight() {
        effects("draw light").applyLight();
    }

    // Recordings

    @Override
    public Recording record(Consumer<Renderer> painter) {
        var recording = new BakedRecording(recorder);
        record(recording, painter);
        return recording;
    }

    @Override
    public void record(Recording recording, Consumer<Renderer> painter) {
        BakedRecording baked = recorder.own(recording);
        penOutsideRecording("record");
        boolean outerUsedZ = usedZ;
        int token = save();
        baked.clear();
        views.beginBaking(baked);
        usedZ = false;
        try {
            painter.accept(this);
            if (usedZ) {
                sorter.sortSinceMark(pen.streams[Pen.BAKING]);
            }
            baked.take(pen.streams[Pen.BAKING]);
        } finally {
            pen.baking = null;
            usedZ = outerUsedZ;
            restore(token);
        }
    }

    @Override
    public void replay(Recording recording, double x, double y, Color tint) {
        pen();
        recorder.replay(recorder.own(recording), x, y, tint.packed());
    }

    // Nodes and views

    @Override
    public void beginContent() {
        inContent = true;
        usedZ = askedVisibleArea = glyphs.sizedForOneView = false;
        pen.mark();
    }

    @Override
    public void endContent() {
        inContent = false;
        images.endRun();
        for (int band = 0; usedZ && band < Pen.BANDS; band++) {
            if (pen.isMarked(band)) {
                sorter.sortSinceMark(pen.streams[band]);
            }
        }
    }

    @Override
    public void beginLeaf(double x, double y, double angle) {
        if (!followsLeaf) {
            pen().noteStateOutsideLeaf();
        }
        images.endRun();
        pen.enterLeaf(x, y, angle);
        beginContent();
    }

    @Override
    public void endLeaf() {
        endContent();
        pen.leaveLeaf();
        followsLeaf = true;
    }

    @Override
    public boolean contentDependsOnView() {
        return askedVisibleArea || glyphs.sizedForOneView;
    }

    @Override
    public void keepContentInFirstView() {
        images.endRun();
        for (int band = 0; band < Pen.BANDS; band++) {
            if (pen.isMarked(band)) {
                pen.streams[band].hideSinceMark(0xFE);
            }
        }
    }

    @Override
    public void openViews(boolean keepTransform) {
        views().openViews(keepTransform);
    }

    @Override
    public void addView(int x, int y, int width, int height, double left, double top, double zoom) {
        views().addView(x, y, width, height, left, top, zoom);
    }

    @Override
    public boolean canShareViews() {
        return views().canShareViews();
    }

    @Override
    public void selectView(int index) {
        views().selectView(index);
    }

    @Override
    public Bounds visibleArea(int view, Bounds out) {
        return views().visibleArea(view, out);
    }

    /** The way to the pen for every call but those of the image pen. */
    private Pen pen() {
        pen.requireDrawing();
        endRows();
        return pen;
    }

    /** The state may now change, so neither a run of images nor a row of leaves can go on trusting its copy. */
    private void endRows() {
        images.endRun();
        followsLeaf = false;
    }

    private ViewPen views() {
        pen();
        return views;
    }

    private ShapePen shapes() {
        pen();
        return shapes;
    }

    private EffectPen effects(String action) {
        penOutsideRecording(action);
        return effects;
    }

    private Pen penOutsideRecording(String action) {
        if (pen().baking != null) {
            throw new IllegalStateException("Cannot " + action + " inside a recording. Do it round the replay.");
        }
        return pen;
    }

    static AtlasImage own(Image image) {
        if (image instanceof AtlasImage own) {
            return own;
        }
        throw new IllegalArgumentException("Cannot draw " + image + ": images come from the game's Assets");
    }
}
