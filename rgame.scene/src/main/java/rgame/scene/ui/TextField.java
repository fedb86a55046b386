package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.input.UiActions;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.api.window.Window;
import rgame.scene.StateHash;

/**
 * One line of text that a player enters. Activating it starts editing, and the menu then reads nothing else.
 *
 * <p>On a keyboard, Return or a click elsewhere keeps the text, and Escape puts the old one back. Shift or a drag
 * selects, and the usual shortcuts select all, cut, copy and paste. On a pad, up and down turn the
 * character at the caret, right moves on, left deletes, confirm keeps and cancel puts back.
 */
public class TextField extends Button {
    private static final double PADDING = 6;
    private static final double SELECTION_OPACITY = 0.4;
    private static final double BLINK_SECONDS = 0.5;

    private final Emitter<String> changed = new Emitter<>(this);
    private final Emitter<String> submitted = new Emitter<>(this);
    final LineEditor line;
    private final EditingKeys keys;
    private final LineView view;
    private final DirectionRepeat directions = new DirectionRepeat();
    private @Nullable String before;

    /** Where the click that is about to start editing is, or NaN. */
    private double clickX = Double.NaN;

    private boolean dragging;
    private double stillSeconds;

    /** An empty field that holds at most so many characters, counted as a reader would count them. */
    public TextField(CharSequence label, int maxLength) {
        super(label);
        if (maxLength < 1)
            throw new IllegalArgumentException("A text field holds at least 1 character, not " + maxLength);
        line = new LineEditor(maxLength);
        keys = new EditingKeys(line);
        view = new LineView(line);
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

    /** The part of the text that the player has selected, which is empty unless they are editing. */
    public final String selectedText() {
        return isEditing() ? line.selected() : "";
    }

    /** Whether the player is typing in it. */
    public final boolean isEditing() {
        return before != null;
    }

    @Override
    protected void onActivate() {
        if (menu != null && !menu.focus(this)) return;
        before = value();
        keys.begin();
        stillSeconds = 0;
        line.moveTo(clickX >= valueLeft() ? indexAt(clickX) : value().length(), false);
        clickX = Double.NaN;
    }

    @Override
    protected void onPointerHeld(double x, double y) {
        clickX = x;
    }

    @Override
    boolean isCapturing() {
        return isEditing();
    }

    @Override
    void interrupt() {
        super.interrupt();
        before = null;
        clickX = Double.NaN;
        dragging = false;
        view.rewind();
    }

    @Override
    void capture(Actions actions) {
        String old = value();
        int caret = line.caret();
        Control key = actions.pressedControl();
        boolean onKeyboard = actions.device() == Device.KEYBOARD;
        if (onKeyboard) keys.read(actions, findSystem(Window.class));
        else line.turn(directions.poll(actions));
        boolean clickedAway = readPointer(actions);
        boolean cancels = onKeyboard ? key == KeyCode.ESCAPE : actions.pressed(UiActions.CANCEL);
        boolean keeps = onKeyboard
                ? key == KeyCode.RETURN || key == KeyCode.NUMPAD_ENTER || clickedAway
                : actions.pressed(UiActions.CONFIRM);
        if (cancels && before != null) line.replace(before);
        if (cancels || keeps) interrupt();
        if (caret != line.caret()) stillSeconds = 0;
        announce(old);
        if (keeps && !cancels) submitted.emit(value());
    }

    /** Moves the caret with a click or a drag, and returns whether there was a click outside the field. */
    private boolean readPointer(Actions actions) {
        boolean clicks = actions.pressed(UiActions.CLICK);
        dragging &= actions.held(UiActions.CLICK);
        if (menu == null || !(clicks || dragging)) return false;
        double x = menu.target.pointerX() - x();
        double y = menu.target.pointerY() - y();
        if (clicks) {
            dragging = menu.target.isPointedAtBy(actions) && x >= 0 && y >= 0 && x < width() && y < height();
            if (!dragging) return true;
        }
        line.moveTo(indexAt(x), !clicks || EditingKeys.isShiftDown(actions));
        return false;
    }

    private int indexAt(double x) {
        return view.indexAt(font(), x - valueLeft() - PADDING);
    }

    private Font font() {
        return theme().text().font(system(DefaultFont.class).defaultFont());
    }

    private double room() {
        return valueWidth() - 2 * PADDING;
    }

    private void announce(String old) {
        if (!old.equals(value())) changed.emit(value());
    }

    @Override
    void update(double dt) {
        super.update(dt);
        keys.update(dt);
        stillSeconds += dt;
    }

    @Override
    void layOut() {
        if (isEditing()) view.follow(font(), room());
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        drawRowLabel(renderer, state, valueLeft());
        Font font = font();
        double left = valueLeft() + PADDING;
        double top = Math.rint((height() - font.height()) / 2);
        renderer.roundedRect(valueLeft(), top - 3, valueWidth(), font.height() + 6, 4, Theme.GROOVE);
        renderer.push();
        if (font.width(value()) > room()) renderer.clip(valueLeft() + 2, 0, valueWidth() - 4, height());
        if (isEditing() && line.hasSelection()) {
            renderer.push();
            renderer.fade(SELECTION_OPACITY);
            view.drawSelection(renderer, font, left, top, theme().accent());
            renderer.pop();
        }
        Color color = (isEditing() ? theme().text() : theme().accentText(state)).color();
        renderer.text(value(), left + view.textX(), top, color, font);
        if (isEditing() && stillSeconds % (2 * BLINK_SECONDS) < BLINK_SECONDS) {
            renderer.rect(Math.rint(left + view.caretX(font)), top, 2, font.height(), theme().accent());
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
        hash.add(line.selectionEnd() - line.selectionStart());
    }
}
