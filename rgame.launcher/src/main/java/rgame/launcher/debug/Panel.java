package rgame.launcher.debug;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;

/** Draws a dark box of lines, each with a label at the left and a value at the right, from reused buffers. */
final class Panel {
    static final Color TEXT = Color.rgb(80, 255, 120);
    static final double PADDING = 6;
    private static final Color BACKGROUND = Color.rgba(8, 10, 14, 215);

    private final StringBuilder label = new StringBuilder(256);
    private final StringBuilder value = new StringBuilder(64);
    private @Nullable Renderer renderer;
    private @Nullable Font font;
    private double left;
    private double right;
    private double y;

    /** Starts a box whose top-left corner is (x, y), and whose contents have this size. */
    void begin(Renderer renderer, Font font, double x, double y, double width, double height) {
        this.renderer = renderer;
        this.font = font;
        left = x + PADDING;
        right = left + width;
        this.y = y + PADDING;
        renderer.rect(x, y, width + 2 * PADDING, height + 2 * PADDING, BACKGROUND);
    }

    StringBuilder label() {
        return label;
    }

    StringBuilder value() {
        return value;
    }

    void endLine() {
        if (renderer != null && font != null) {
            renderer.text(label, left, y, TEXT, font);
            renderer.text(value, right - font.width(value), y, TEXT, font);
            y += font.height();
        }
        label.setLength(0);
        value.setLength(0);
    }

    /** Appends a number that is not negative, with two decimals. */
    static StringBuilder decimal(StringBuilder text, double number) {
        long hundredths = Math.round(number * 100);
        return text.append(hundredths / 100)
                .append('.')
                .append(hundredths / 10 % 10)
                .append(hundredths % 10);
    }
}
