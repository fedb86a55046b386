package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.input.UiActions;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.StateHash;

/**
 * One line of text that a player enters. Activating it starts editing, and the menu then reads nothing else.
 *
 * <p>On a keyboard, Return or a click keeps the text, and Escape puts the old one back. On a pad, up and down turn the
 * character at the caret, right moves on, left deletes, confirm keeps and cancel puts back.
 */
public class TextField extends Button {
    private static final double PADDING = 6;
    private static final double BLINK_SECONDS = 0.5;

    private final Emitter<String> changed = new Emitter<>(this);
    private final Emitter<String> submitted = new Emitter<>(this);
    private final StyledFont styledFont = new StyledFont();
    final LineEditor line;
    private final DirectionRepeat directions = new DirectionRepeat();
    private @Nullable String before;
    private @Nullable Control heldKey;
    private double heldSeconds;
    private int repeats;
    private double stillSeconds;

    /** An empty field that holds at most so many characters, counted as a reader would count them. */
    public TextField(CharSequence label, int maxLength) {
        super(label);
        if (maxLength < 1)
            throw new IllegalArgumentException("A text field holds at least 1 character, not " + maxLength);
        line = new LineEditor(maxLength);
    }

    /** Fires with the text after each change. */
    public final Signal<String> changed() {
        return changed.signal();
    }

    /** Fires with the text when the player has finished editing, and kept it. */
    public final Signal<String> submitted() {
        return submitted.signal();
    }

    /** The text, exactly as typed: it is never read as a key or as markup. */
    public final String value() {
        return line.text();
    }

    /** Replaces the text with as much of another as fits. */
    public final void setValue(String value) {
        String old = value();
        line.replace(value);
        announce(old);
    }

    /** Whether the player is typing in it. */
    public final boolean isEditing() {
        return before != null;
    }

    @Override
    protected void onActivate() {
        if (menu != null && !menu.focus(this)) return;
        before = value();
        heldKey = null;
        stillSeconds = 0;
        line.edit(KeyCode.END);
    }

    @Override
    boolean isCapturing() {
        return isEditing();
    }

    @Override
    void interrupt() {
        super.interrupt();
        before = null;
    }

    @Override
    void capture(Actions actions) {
        String old = value();
        int caret = line.caret();
        Control key = actions.pressedControl();
        boolean onKeyboard = actions.device() == Device.KEYBOARD;
        if (onKeyboard) readKeyboard(actions);
        else line.turn(directions.poll(actions));
        boolean cancels = onKeyboard ? key == KeyCode.ESCAPE : actions.pressed(UiActions.CANCEL);
        boolean keeps = onKeyboard
                ? key == KeyCode.RETURN || key == KeyCode.NUMPAD_ENTER || actions.pressed(UiActions.CLICK)
                : actions.pressed(UiActions.CONFIRM);
        if (cancels && before != null) line.replace(before);
        if (cancels || keeps) interrupt();
        if (caret != line.caret()) stillSeconds = 0;
        announce(old);
        if (keeps && !cancels) submitted.emit(value());
    }

    private void readKeyboard(Actions actions) {
        line.insert(actions.typedText());
        if (actions.pressedControl() != null) {
            heldKey = actions.pressedControl();
            heldSeconds = 0;
            repeats = 0;
        }
        if (heldKey != null && !actions.isDown(heldKey)) heldKey = null;
        if (heldKey instanceof KeyCode key && DirectionRepeat.stepsDue(heldSeconds) > repeats) {
            repeats = DirectionRepeat.stepsDue(heldSeconds);
            line.edit(key);
        }
    }

    private void announce(String old) {
        if (!old.equals(value())) changed.emit(value());
    }

    @Override
    void update(double dt) {
        super.update(dt);
        heldSeconds += dt;
        stillSeconds += dt;
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        drawRowLabel(renderer, state, valueLeft());
        Font font = styledFont.of(theme().text(), renderer.font());
        double top = Math.rint((height() - font.height()) / 2);
        renderer.roundedRect(valueLeft(), top - 3, valueWidth(), font.height() + 6, 4, Theme.GROOVE);
        double caretX = isEditing() ? font.caretX(value(), line.caret()) : 0;
        double left = valueLeft() + PADDING - Math.max(0, Math.ceil(caretX - (valueWidth() - 2 * PADDING)));
        renderer.push();
        if (font.width(value()) > valueWidth() - 2 * PADDING)
            renderer.clip(valueLeft() + 2, 0, valueWidth() - 4, height());
        renderer.text(value(), left, top, (isEditing() ? theme().text() : theme().accentText(state)).color(), font);
        if (isEditing() && stillSeconds % (2 * BLINK_SECONDS) < BLINK_SECONDS) {
            renderer.rect(Math.rint(left + caretX), top, 2, font.height(), theme().accent());
        }
        renderer.pop();
    }

    @Override
    boolean flashesWhenPressed() {
        return false;
    }

    @Override
    void hash(StateHash hash) {
        super.hash(hash);
        hash.add(value());
        hash.add(isEditing() ? line.caret() : -1);
    }
}
