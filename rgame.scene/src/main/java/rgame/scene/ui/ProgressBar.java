package rgame.scene.ui;

import rgame.api.graphics.Renderer;
import rgame.scene.StateHash;

/** A bar that is filled from the left in the theme's accent, for health or loading. It takes no input. */
public class ProgressBar extends Widget {
    final double naturalWidth;
    final double naturalHeight;
    private double value;

    /** An empty bar. */
    public ProgressBar(double width, double height) {
        naturalWidth = width;
        naturalHeight = height;
        setSize(width, height);
    }

    /** How full it is, from 0 to 1. */
    public final double value() {
        return value;
    }

    /** Sets how full it is, clamped to 0 to 1. The NaN of dividing nothing by nothing is empty. */
    public final void setValue(double value) {
        this.value = Double.isNaN(value) ? 0 : Math.clamp(value, 0, 1);
    }

    @Override
    void layOut() {
        fit(naturalWidth, naturalHeight);
    }

    @Override
    void paint(Renderer renderer) {
        RoundedBox.pill(renderer, 0, 0, width(), height(), Theme.GROOVE);
        RoundedBox.pill(renderer, 0, 0, width() * value, height(), theme().accent());
    }

    @Override
    void hash(StateHash hash) {
        hash.add(value);
    }
}
