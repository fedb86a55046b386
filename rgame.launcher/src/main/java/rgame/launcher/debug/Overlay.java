package rgame.launcher.debug;

import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Band;
import rgame.api.graphics.Font;
import rgame.core.text.Fonts;
import rgame.scene.Node2D;
import rgame.scene.SceneTree;

/** What the engine draws over a game: figures, the tree and errors. It keeps its size however the game is scaled. */
public final class Overlay implements AutoCloseable {
    private static final double FONT_SIZE = 15;
    private static final double MARGIN = 8;
    private static final String PAUSED = "Paused. F6 runs one tick, F5 goes on.";

    private final Fonts fonts;
    private final Panel panel = new Panel();
    private @Nullable Font font;
    private @Nullable ErrorBanner errors;
    private @Nullable StatsPanel stats;
    private @Nullable TreePanel tree;
    private boolean paused;

    /** An overlay that shows nothing yet. */
    public Overlay(Fonts fonts) {
        this.fonts = fonts;
    }

    /** From now on shows this log's errors. */
    public void showErrors(ErrorLog log) {
        errors = new ErrorBanner(log);
    }

    /** Shows or hides the figures. Nothing is measured while they are hidden. */
    public void toggleStats(SceneTree measured) {
        close();
        stats = stats == null ? new StatsPanel(panel, new NodeSampler(measured::runningNode)) : null;
    }

    /** Shows or hides the tree. */
    public void toggleTree() {
        tree = tree == null ? new TreePanel(panel) : null;
    }

    /** Says whether the loop is paused. */
    public void showPaused(boolean paused) {
        this.paused = paused;
    }

    /** Draws over whatever the frame holds. */
    public void draw(FrameRenderer renderer, ScreenFit fit, double contentScale, Node2D root, FrameFigures figures) {
        boolean hasErrors = errors != null && errors.isShowing();
        if (stats == null && tree == null && !paused && !hasErrors) {
            return;
        }
        if (font == null) {
            font = fonts.shipped(FONT_SIZE);
        }
        double width = fit.width() * fit.scaleX() / contentScale;
        double height = fit.height() * fit.scaleY() / contentScale;
        int saved = renderer.save();
        renderer.band(Band.DEBUG);
        renderer.scale(contentScale / fit.scaleX(), contentScale / fit.scaleY());
        renderer.beginContent();
        double top = MARGIN + (hasErrors && errors != null ? errors.draw(renderer, font, width) : 0);
        if (tree != null) {
            tree.draw(renderer, font, root, MARGIN, top, height - top - MARGIN);
        }
        if (stats != null) {
            stats.draw(renderer, font, width - MARGIN, height - MARGIN, figures);
        }
        if (paused) {
            double across = font.width(PAUSED);
            panel.begin(renderer, font, width - across - MARGIN - 2 * Panel.PADDING, top, across, font.height());
            panel.label().append(PAUSED);
            panel.endLine();
        }
        renderer.endContent();
        renderer.restore(saved);
    }

    @Override
    public void close() {
        if (stats != null) {
            stats.close();
        }
    }
}
