package rgame.launcher.debug;

import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;

/** Shows the first errors of a run across the top of the window, so that none goes unnoticed. */
final class ErrorBanner {
    private static final Color BACKGROUND = Color.rgba(140, 16, 24, 230);
    private static final int MOST_SHOWN = 3;
    private static final int MOST_LINES_EACH = 3;
    private static final double MARGIN = 8;

    private final ErrorLog log;
    private final List<String> lines = new ArrayList<>();
    private int shownCount;
    private double shownWidth;

    ErrorBanner(ErrorLog log) {
        this.log = log;
    }

    boolean isShowing() {
        return log.count() > 0;
    }

    /** Returns the height that it took. */
    double draw(Renderer renderer, Font font, double width) {
        if (shownCount != log.count() || shownWidth != width) {
            shownCount = log.count();
            shownWidth = width;
            lines.clear();
            log.headlines().stream().limit(MOST_SHOWN).forEach(headline -> wrap(headline, font));
            wrap(
                    (shownCount == 1 ? "1 error" : shownCount + " errors")
                            + (log.file() == null ? "" : ", logged in " + log.file()),
                    font);
        }
        double height = lines.size() * font.height() + 2 * MARGIN;
        renderer.rect(0, 0, width, height, BACKGROUND);
        for (int i = 0; i < lines.size(); i++) {
            renderer.text(lines.get(i), MARGIN, MARGIN + i * font.height(), Color.WHITE, font);
        }
        return height;
    }

    /** Breaks anywhere, since paths and class names have no spaces. */
    private void wrap(String text, Font font) {
        int start = 0;
        for (int line = 0; line < MOST_LINES_EACH && start < text.length(); line++) {
            int end = text.offsetByCodePoints(start, 1);
            while (end < text.length()
                    && font.width(text.substring(start, text.offsetByCodePoints(end, 1))) <= shownWidth - 2 * MARGIN) {
                end = text.offsetByCodePoints(end, 1);
            }
            lines.add(text.substring(start, end));
            start = end;
        }
    }
}
