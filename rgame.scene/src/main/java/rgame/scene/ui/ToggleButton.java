package rgame.scene.ui;

import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.StateHash;

/** A switch that activating flips. */
public class ToggleButton extends Button {
    private static final double SLIDE_SECONDS = 0.1;

    private final Emitter<Boolean> changed = new Emitter<>(this);
    private boolean on;
    private double knob;

    /** A switch with a label: a translation key, or a {@code Text}. */
    public ToggleButton(CharSequence label, boolean on) {
        super(label);
        this.on = on;
        this.knob = on ? 1 : 0;
    }

    /** Fires with the new setting when it really changes. */
    public final Signal<Boolean> changed() {
        return changed.signal();
    }

    /** Whether it is on. */
    public final boolean isOn() {
        return on;
    }

    /** Turns it on or off. */
    public final void setOn(boolean on) {
        if (this.on == on) return;
        this.on = on;
        changed.emit(on);
    }

    @Override
    protected void onActivate() {
        setOn(!on);
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        double high = Math.min(22, height() * 0.6);
        double wide = high * 1.9;
        double left = width() - INSET - wide;
        drawRowLabel(renderer, state, left);
        RoundedBox.pill(
                renderer,
                left,
                (height() - high) / 2,
                wide,
                high,
                on ? theme().accentText(state).color() : Theme.GROOVE);
        renderer.circle(
                left + high / 2 + knob * (wide - high),
                height() / 2,
                high * 0.36,
                theme().text(on ? ButtonState.PRESSED : state).color());
    }

    @Override
    void update(double dt) {
        super.update(dt);
        knob = Math.clamp(knob + (on ? dt : -dt) / SLIDE_SECONDS, 0, 1);
    }

    @Override
    boolean flashesWhenPressed() {
        return false;
    }

    @Override
    void hash(StateHash hash) {
        super.hash(hash);
        hash.add(on);
    }
}
