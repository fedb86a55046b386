package rgame.launcher.debug;

import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Band;
import rgame.api.graphics.Font;
import rgame.core.text.Fonts;

/** What the engine draws over a game: the figures of F1, and errors. It keeps its size however the game is scaled. */
public final class Overlay {
    private static final double FONT_SIZE = 15;
    private static final double MARGIN = 8;

    private final Fonts fonts;
    private final Panel panel = new Panel();
    private @Nullable Font font;
    private @Nullable ErrorBanner errors;
    private @Nullable StatsPanel stats;
    private boolean statsShown;

    /** An overlay that shows nothing yet. */
    public Overlay(Fonts fonts) {
        this.fonts = fonts;
    }

    /** From now on shows this log's errors. */
    public void showErrors(ErrorLog log) {
        errors = new ErrorBanner(log);
    }

    /** Shows or hides the figures. */
    public void toggleStats() {
        if (stats == null) {
            stats = new StatsPanel(panel);
        }
        stats.restart();
        statsShown = !statsShown;
    }

    /** Draws over whatever the frame holds. */
    public void draw(FrameRenderer renderer, ScreenFit fit, double contentScale, FrameFigures figures) {
        boolean hasErrors = errors != null && errors.isShowing();
        if (!statsShown && !hasErrors) {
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
        if (statsShown && stats != null) {
            stats.draw(renderer, font, width - MARGIN, height - MARGIN, figures);
        }
        if (hasErrors && errors != null) {
            errors.draw(renderer, font, width);
        }
        renderer.endContent();
        renderer.restore(saved);
    }
}
