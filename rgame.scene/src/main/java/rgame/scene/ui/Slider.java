package rgame.scene.ui;

import rgame.api.graphics.Renderer;
import rgame.api.signal.DoubleEmitter;
import rgame.api.signal.DoubleSignal;
import rgame.scene.StateHash;

/** A number in a range, stepped with left and right or dragged with the mouse. */
public class Slider extends Button {
    private static final double KNOB = 8;
    private static final double TRACK = 6;

    private final DoubleEmitter changed = new DoubleEmitter(this);
    final double min;
    final double max;
    final int steps;
    private int step;

    /** A slider from 0 to 1 in twenty steps, as for a volume. */
    public Slider(CharSequence label, double value) {
        this(label, 0, 1, 20, value);
    }

    /** A slider that goes from {@code min} to {@code max} in a number of equal steps. */
    public Slider(CharSequence label, double min, double max, int steps, double value) {
        super(label);
        if (!(min < max) || steps < 1) {
            throw new IllegalArgumentException(
                    "A slider needs min below max and at least one step, not " + min + " to " + max + " in " + steps);
        }
        this.min = min;
        this.max = max;
        this.steps = steps;
        setValue(value);
    }

    /** Fires with the new value when it really changes. */
    public final DoubleSignal changed() {
        return changed.signal();
    }

    /** The value. */
    public final double value() {
        return step == steps ? max : min + (max - min) * step / steps;
    }

    /** Moves to the step nearest to a value. */
    public final void setValue(double value) {
        moveTo(Math.round((value - min) / (max - min) * steps));
    }

    @Override
    protected boolean adjust(int direction) {
        return moveTo((long) step + direction);
    }

    @Override
    protected void onPointerHeld(double x, double y) {
        moveTo(Math.round((x - valueLeft() - KNOB) / (valueWidth() - 2 * KNOB) * steps));
    }

    /** A click on the label only focuses. A drag that begins on the track follows the mouse anywhere. */
    @Override
    void pressAt(double x, double y) {
        if (x >= valueLeft() - KNOB) super.pressAt(x, y);
    }

    private boolean moveTo(long wanted) {
        int clamped = Math.clamp(wanted, 0, steps);
        if (clamped == step) return false;
        step = clamped;
        changed.emit(value());
        return true;
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        drawRowLabel(renderer, state, valueLeft());
        double top = (height() - TRACK) / 2;
        double filled = KNOB + (valueWidth() - 2 * KNOB) * step / steps;
        RoundedBox.pill(renderer, valueLeft(), top, valueWidth(), TRACK, Theme.GROOVE);
        RoundedBox.pill(
                renderer,
                valueLeft(),
                top,
                filled,
                TRACK,
                theme().accentText(state).color());
        renderer.circle(
                valueLeft() + filled, height() / 2, KNOB, theme().text(state).color());
    }

    @Override
    boolean flashesWhenPressed() {
        return false;
    }

    @Override
    void hash(StateHash hash) {
        super.hash(hash);
        hash.add(step);
    }
}
