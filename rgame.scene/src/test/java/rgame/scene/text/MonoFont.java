package rgame.scene.text;

import java.text.Bidi;
import rgame.api.graphics.Font;

/** A font for tests, in which every code point but a mark is half as wide as a line is high. */
public record MonoFont(double height, String style) implements Font {
    /** The plain font of a size. */
    public MonoFont(double height) {
        this(height, "");
    }

    @Override
    public double baseline() {
        return height * 0.75;
    }

    @Override
    public double width(CharSequence text) {
        return caretX(text, text.length());
    }

    @Override
    public void advances(CharSequence text, double[] out) {
        for (int i = 0; i < text.length(); i++) out[i] = advance(text.charAt(i));
    }

    @Override
    public double caretX(CharSequence text, int index) {
        double x = 0;
        for (int i = 0; i < index; i++) x += advance(text.charAt(i));
        return x;
    }

    @Override
    public void visualOrder(CharSequence text, int[] out) {
        var bidi = new Bidi(text.toString(), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        var levels = new byte[text.length()];
        var order = new Integer[text.length()];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) bidi.getLevelAt(i);
            order[i] = levels[i] % 2 == 0 ? i : ~i;
        }
        Bidi.reorderVisually(levels, 0, order, 0, levels.length);
        for (int i = 0; i < levels.length; i++) out[i] = order[i];
    }

    private double advance(char c) {
        int type = Character.getType(c);
        return Character.isLowSurrogate(c) || type == Character.NON_SPACING_MARK || type == Character.FORMAT
                ? 0
                : height / 2;
    }

    @Override
    public boolean covers(int codePoint) {
        return true;
    }

    @Override
    public Font withSize(double size) {
        return new MonoFont(size, style);
    }

    @Override
    public Font withFallback(Font fallback) {
        return this;
    }

    @Override
    public Font withOutline(double thickness) {
        return new MonoFont(height, style + "outline");
    }

    @Override
    public Font bold() {
        return new MonoFont(height, style + "bold");
    }

    @Override
    public Font italic() {
        return new MonoFont(height, style + "italic");
    }

    @Override
    public Font pixelated() {
        return this;
    }
}
