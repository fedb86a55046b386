package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.StateHash;
import rgame.scene.View;
import rgame.scene.check.Seconds;
import rgame.scene.i18n.Text;

/**
 * One entry of a {@link Menu}, which sizes it, places it and gives it input. It activates when confirm or the mouse is
 * released on it. For a kind of your own, extend it and override {@link #drawFace}, and perhaps {@link #adjust}.
 *
 * <p>Wherever a widget takes a label, a plain string is a translation key under the menu's scope, which shows as itself
 * when there is no translation. A {@link Text} is shown as it is.
 */
public abstract class Button extends Widget {
    /** The room between a button's edge and what is on it. */
    static final double INSET = 14;

    private static final double FLASH_SECONDS = 0.1;

    /** What is holding a button down. */
    enum Source {
        CONFIRM,
        POINTER,
        HOTKEY
    }

    @Nullable
    Menu menu;

    int index;
    boolean scrolledOut;

    @Nullable
    Source holder;

    Caption caption;

    private final Emitter0 activated = new Emitter0(this);
    private boolean enabled = true;
    private boolean activatesOnPress;
    private @Nullable ButtonAction hotkey;
    private double flashLeft;

    /** A button with a label: a translation key, or a {@link Text}. */
    protected Button(CharSequence label) {
        caption = Caption.of(label);
        caption.bind(this, "");
    }

    /** Fires when it is activated. */
    public final Signal0 activated() {
        return activated.signal();
    }

    /** Its label, whose variables may be set at any time. */
    public final Text label() {
        return caption.text();
    }

    /** Changes its label. */
    public final void setLabel(CharSequence label) {
        caption = Caption.of(label);
        caption.bind(this, scope());
    }

    /** Whether it can be focused and activated. */
    public final boolean isEnabled() {
        return enabled;
    }

    /** Disabling the focused button moves the focus on. */
    public final void setEnabled(boolean enabled) {
        this.enabled = enabled;
        if (!enabled) interrupt();
    }

    /** Activates as the press begins rather than as it ends. */
    public final void setActivatesOnPress(boolean onPress) {
        activatesOnPress = onPress;
    }

    /** Sets an action that activates it at once, wherever the menu's focus is; null for none. */
    public final void setHotkey(@Nullable ButtonAction action) {
        hotkey = action;
    }

    /** Whether it has the focus of a menu that is being used. */
    public final boolean isFocused() {
        return menu != null && menu.showsFocusOn(this);
    }

    /** How it looks now. */
    public final ButtonState state() {
        if (!enabled) return ButtonState.DISABLED;
        if (flashesWhenPressed() && (holder != null || flashLeft > Seconds.SLACK)) return ButtonState.PRESSED;
        return isFocused() ? ButtonState.FOCUSED : ButtonState.IDLE;
    }

    /** Does what confirming it does, unless it is disabled. */
    public final void activate() {
        if (!enabled) return;
        onActivate();
        activated.emit();
    }

    /** Draws what is on the button, over its background, within {@link #width} and {@link #height}. */
    protected abstract void drawFace(Renderer renderer, ButtonState state);

    /** Called when it is activated, before the signal. */
    protected void onActivate() {}

    /**
     * Called for a direction across the menu's line: 1 for right or up, -1 for left or down. Returns whether it changed
     * anything; if not, the focus may cross to another menu.
     */
    protected boolean adjust(int direction) {
        return false;
    }

    /** Called in each tick in which the mouse holds it down, with the pointer in the button's own space. */
    protected void onPointerHeld(double x, double y) {}

    @Override
    protected void aroundDraw(Renderer renderer, View view) {
        if (!scrolledOut) super.aroundDraw(renderer, view);
    }

    /** Buttons that hold a value show a press by changing it, and would only flicker. */
    boolean flashesWhenPressed() {
        return true;
    }

    BoxStyle background(ButtonState state) {
        return theme().buttons().box(state);
    }

    /** Reads input in the menu's place, while {@link #isCapturing}. */
    void capture(Actions actions) {}

    /** Ends whatever is under way, without activating. */
    void interrupt() {
        holder = null;
    }

    @Override
    void attach() {
        bindText();
    }

    void bindText() {
        caption.bind(this, scope());
    }

    final String scope() {
        return menu == null ? "" : menu.scope();
    }

    final boolean isUsable() {
        return enabled && isVisible() && parent() == menu;
    }

    final @Nullable ButtonAction hotkey() {
        return hotkey;
    }

    final void press(Source source) {
        if (holder != null) return;
        holder = source;
        if (source != Source.HOTKEY && !activatesOnPress) return;
        flashLeft = FLASH_SECONDS;
        activate();
    }

    void pressAt(double x, double y) {
        if (holder != null) return;
        onPointerHeld(x, y);
        press(Source.POINTER);
    }

    final void release(boolean completed) {
        boolean activates = completed && holder != Source.HOTKEY && !activatesOnPress;
        holder = null;
        if (activates) activate();
        else if (!completed) interrupt();
    }

    /** Where the value of a labelled row begins. With no label the value has the whole button. */
    final double valueLeft() {
        return label().isEmpty() ? INSET : Math.rint(width() * 0.45);
    }

    final double valueWidth() {
        return width() - INSET - valueLeft();
    }

    final void drawRowLabel(Renderer renderer, ButtonState state, double right) {
        caption.draw(renderer, theme().text(state), INSET, 0, right - INSET - 8, height(), Caption.LEFT);
    }

    @Override
    void detach() {
        interrupt();
    }

    @Override
    void update(double dt) {
        flashLeft = Math.max(0, flashLeft - dt);
    }

    @Override
    final void paint(Renderer renderer) {
        ButtonState state = state();
        background(state).draw(renderer, 0, 0, width(), height());
        drawFace(renderer, state);
    }

    @Override
    void hash(StateHash hash) {
        hash.add(enabled);
        hash.add(holder != null);
    }
}
