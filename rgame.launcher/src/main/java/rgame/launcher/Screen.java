package rgame.launcher;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Color;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Pixels;
import rgame.core.asset.AssetCache;
import rgame.core.atlas.Atlas;
import rgame.core.image.Rgba;
import rgame.core.render.Canvas;
import rgame.core.text.Fonts;
import rgame.core.text.TextPainter;
import rgame.launcher.debug.FrameFigures;
import rgame.launcher.debug.Overlay;
import rgame.launcher.device.GameWindow;
import rgame.launcher.support.Closer;
import rgame.scene.SceneTree;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;

/** Everything between a tree and a graphics device: assets, text, the renderer and the overlay. */
final class Screen implements AutoCloseable {
    static final double DEFAULT_FONT_SIZE = 18;

    private final Closer closer = new Closer();
    private final FrameFigures figures = new FrameFigures();
    private final GraphicsDevice device;
    private final GameWindow window;
    private final Color clearColor;
    private final AssetCache assets;
    private final TextPainter text;
    private final Canvas canvas;
    private final Overlay overlay;
    private long lastStarted;

    Screen(GraphicsDevice device, GameWindow window, Fonts fonts, Path media, Color clearColor) {
        this.device = device;
        this.window = window;
        this.clearColor = clearColor;
        try {
            Atlas atlas = closer.add(new Atlas(device));
            assets = closer.add(new AssetCache(media, atlas, fonts.fileType(), () -> fonts.shipped(DEFAULT_FONT_SIZE)));
            text = new TextPainter(atlas, fonts);
            canvas = closer.add(new Canvas(device, assets, text));
            overlay = closer.add(new Overlay(fonts));
        } catch (RuntimeException | Error e) {
            closer.closeAfter(e);
            throw e;
        }
    }

    /** Draws a frame that lies this far between the last two ticks, and shows it. */
    void draw(SceneTree tree, double fraction) {
        long started = System.nanoTime();
        figures.frameNanos = lastStarted == 0 ? 0 : started - lastStarted;
        lastStarted = started;
        DrawList frame = submit(tree, canvas, fraction);
        figures.drawNanos = System.nanoTime() - started;
        figures.nodes = tree.nodeCount();
        figures.quads = canvas.quads();
        figures.drawCalls = frame.commandCount();
        device.present();
    }

    /** Draws a frame part of the way through the last tick, and reads it back. */
    Pixels screenshot(SceneTree tree, double fraction) {

        DrawList frame = submit(tree, canvas, fraction);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment pixels = arena.allocate(4L * frame.width() * frame.height(), 4);
            device.readPixels(pixels);
            device.present();
            return Rgba.toPixels(pixels, frame.width(), frame.height());
        }
    }

    /** Draws the state that the last tick left, and lists what the game showed. */
    List<Drawn> inspect(SceneTree tree) {
        DrawSpy spy = new DrawSpy(canvas, assets, window.width(), window.height());
        submit(tree, spy.renderer(), 1);
        device.present();
        return spy.drawn();
    }

    private DrawList submit(SceneTree tree, FrameRenderer renderer, double fraction) {
        ScreenFit fit = window.fit();
        canvas.begin(fit, clearColor);
        tree.draw(renderer, fraction);
        canvas.endPixelArt();
        overlay.draw(canvas, fit, window.contentScale(), tree.root(), figures);
        DrawList frame = canvas.end();
        device.submit(frame);
        return frame;
    }

    void usePixelArt() {
        canvas.setPixelArt(true);
    }

    Canvas canvas() {
        return canvas;
    }

    AssetCache assets() {
        return assets;
    }

    DefaultFont defaultFont() {
        return text;
    }

    Overlay overlay() {
        return overlay;
    }

    FrameFigures figures() {
        return figures;
    }

    @Override
    public void close() {
        closer.close();
    }
}
