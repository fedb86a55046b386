package rgame.scene.ui;

import java.util.List;
import java.util.function.Function;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.StateHash;

/**
 * A choice among a few values, stepped with left and right or by clicking towards either chevron. It stops at the ends.
 *
 * @param <T> the values' type
 */
public class OptionButton<T> extends Button {
    private static final double CHEVRON_ROOM = 14;

    private final Emitter<T> changed = new Emitter<>(this);
    final List<T> values;
    final List<Caption> names;
    private int chosen;
    private int clickedSide;

    /** A choice whose values are shown by their {@code toString}, as translation keys. It starts on the first. */
    public OptionButton(CharSequence label, List<T> values) {
        this(label, values, Object::toString);
    }

    /** A choice whose values are shown by a function that gives a translation key or a {@code Text} for each. */
    public OptionButton(CharSequence label, List<T> values, Function<? super T, ? extends CharSequence> name) {
        super(label);
        if (values.isEmpty()) throw new IllegalArgumentException("An OptionButton needs at least one value");
        this.values = List.copyOf(values);
        this.names =
                this.values.stream().map(value -> Caption.of(name.apply(value))).toList();
        bindText();
    }

    /** Fires with the new value when it really changes. */
    public final Signal<T> changed() {
        return changed.signal();
    }

    /** The chosen value. */
    public final T value() {
        return values.get(chosen);
    }

    /** Chooses a value. One that is not in the list is ignored. */
    public final void setValue(T value) {
        if (values.contains(value)) setIndex(values.indexOf(value));
    }

    /** The chosen value's place in the list. */
    public final int index() {
        return chosen;
    }

    /** Chooses by place in the list, clamped to it. */
    public final void setIndex(int index) {
        int clamped = Math.clamp(index, 0, values.size() - 1);
        if (clamped == chosen) return;
        chosen = clamped;
        changed.emit(value());
    }

    @Override
    protected boolean adjust(int direction) {
        int before = chosen;
        setIndex(chosen + direction);
        return chosen != before;
    }

    @Override
    protected void onPointerHeld(double x, double y) {
        clickedSide = x < valueLeft() + valueWidth() / 2 ? -1 : 1;
    }

    @Override
    protected void onActivate() {
        int side = clickedSide;
        clickedSide = 0;
        adjust(side);
    }

    @Override
    void interrupt() {
        super.interrupt();
        clickedSide = 0;
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        drawRowLabel(renderer, state, valueLeft());
        names.get(chosen)
                .draw(
                        renderer,
                        theme().accentText(state),
                        valueLeft() + CHEVRON_ROOM,
                        0,
                        valueWidth() - 2 * CHEVRON_ROOM,
                        height(),
                        Caption.CENTER);
        Color color = theme().text(state).color();
        if (chosen > 0) chevron(renderer, valueLeft(), -Math.PI / 4, color);
        if (chosen < values.size() - 1) chevron(renderer, width() - INSET, 3 * Math.PI / 4, color);
    }

    /** Two pills at a right angle, whose edges are smooth where a line's are not. */
    private void chevron(Renderer renderer, double tipX, double angle, Color color) {
        renderer.push();
        renderer.translate(tipX, height() / 2);
        renderer.rotate(angle);
        RoundedBox.pill(renderer, -1, -1, 10, 2, color);
        RoundedBox.pill(renderer, -1, -1, 2, 10, color);
        renderer.pop();
    }

    @Override
    final void bindText() {
        super.bindText();
        for (Caption name : names) name.bind(this, scope());
    }

    @Override
    boolean flashesWhenPressed() {
        return false;
    }

    @Override
    void hash(StateHash hash) {
        super.hash(hash);
        hash.add(chosen);
    }
}
