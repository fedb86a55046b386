package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.UiActions;
import rgame.api.signal.Emitter;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal;
import rgame.api.signal.Signal0;
import rgame.scene.Node2D;
import rgame.scene.StateHash;

/**
 * Buttons in a layout, with one focus that keyboard, pad and mouse all move. Its buttons are those of its children that
 * are a {@link Button}. In each tick it reads navigation, then hotkeys, then confirm. A press that opened, entered or
 * changed it does not also act in it.
 *
 * {@snippet :
 * Menu menu = addNode(new Menu(MenuLayout.column(220, 40)));
 * menu.addButton("play").activated().connect(this::play);
 * menu.addNode(new Slider("volume", 0.8)).changed().connect(this::setVolume);
 * }
 */
public class Menu extends Widget {
    final MenuLayout layout;
    final WidgetTarget target = addComponent(new WidgetTarget(this));
    final Stepping stepping = new Stepping(this);
    final Pointing pointing = new Pointing(this);
    final Scrolling scrolling = new Scrolling(this);

    @Nullable
    FocusGroup group;

    double padding;

    private final Emitter<Button> focusChanged = new Emitter<>(this);
    private final Emitter0 cancelled = new Emitter0(this);
    private final Presses presses = new Presses(this, target);
    private List<Button> buttons = List.of();
    private Navigation navigation = Navigation.STEPPING;
    String scope = "";
    private @Nullable Button focused;
    private @Nullable ButtonAction trigger;

    /** Whether it was ready for input when the last tick ended, and has not changed since. */
    private boolean awake;

    /** An open menu with no buttons. */
    public Menu(MenuLayout layout) {
        this.layout = layout;
    }

    /** Adds a {@link TextButton}, and returns it. Add other kinds with {@code addNode}. */
    public final TextButton addButton(CharSequence label) {
        return addNode(new TextButton(label));
    }

    /** Its buttons, in order. The list does not change afterwards. */
    public final List<Button> buttons() {
        content();
        return buttons;
    }

    /** Removes every button. */
    public final void clear() {
        for (Button button : buttons()) removeNode(button);
    }

    /** Fires with the button that the focus has moved to, which is the place to play a tick. */
    public final Signal<Button> focusChanged() {
        return focusChanged.signal();
    }

    /** Fires on a press of cancel that no text field or rebinding took. */
    public final Signal0 cancelled() {
        return cancelled.signal();
    }

    /** The button that confirm would activate, or null. */
    public final @Nullable Button focused() {
        content();
        if (focused == null || !focused.isUsable()) repairFocus();
        return focused;
    }

    /** Moves the focus to a button, or to none. Returns false, and does nothing, for one that cannot take it. */
    public final boolean focus(@Nullable Button button) {
        content();
        if (button != null && (button.menu != this || !button.isUsable())) return false;
        if (button == focused) return true;
        setFocus(button);
        if (button != null) announceFocus(button);
        return true;
    }

    /** Sets how the focus moves. */
    public final void setNavigation(Navigation navigation) {
        this.navigation = navigation;
        if (navigation != Navigation.STEPPING) setFocus(null);
    }

    /** Looks its buttons' labels up under a scope: {@code play} under {@code title} is {@code title.play}. */
    public final void setScope(String scope) {
        this.scope = scope;
        for (Button button : buttons()) button.bindText();
    }

    /** Whether it shows and reads. It is the same as being visible. A closed menu still updates. */
    public final boolean isOpen() {
        return isVisible();
    }

    /** Shows it. It reads from the next tick. */
    public final void open() {
        if (!isOpen()) awake = false;
        setVisible(true);
    }

    /** Hides it, and drops any press under way. */
    public final void close() {
        setVisible(false);
        sleep();
    }

    /** Closes it, and opens it while an action is held. The release activates the focus, and confirm is ignored. */
    public final void setTrigger(ButtonAction action) {
        trigger = action;
        close();
    }

    final void announceFocus(Button button) {
        focusChanged.emit(button);
    }

    final String scope() {
        return scope;
    }

    final boolean hasTrigger() {
        return trigger != null;
    }

    final boolean showsFocusOn(Button button) {
        return focused == button && isCurrent();
    }

    final boolean isCurrent() {
        return group == null || group.isCurrent(this);
    }

    /** Whether the focus could enter it. */
    final boolean isUsable() {
        if (!isShown() || !isTicking()) return false;
        List<Button> all = buttons();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isUsable()) return true;
        }
        return false;
    }

    final boolean isAwake() {
        return awake;
    }

    final void sleep() {
        awake = false;
        for (int i = 0; i < buttons.size(); i++) buttons.get(i).interrupt();
    }

    private void setFocus(@Nullable Button button) {
        if (focused != null && focused != button && focused.holder != Button.Source.HOTKEY) focused.interrupt();
        focused = button;
        if (button != null) scrolling.reveal(button);
    }

    /** A stepping menu always has a focus if it can: the first usable button from where the last one was. */
    private void repairFocus() {
        int from = focused == null ? 0 : Math.min(focused.index, buttons.size() - 1);
        Button found = null;
        for (int i = 0; navigation == Navigation.STEPPING && found == null && i < buttons.size(); i++) {
            Button candidate = buttons.get((from + i) % buttons.size());
            if (candidate.isUsable()) found = candidate;
        }
        setFocus(found);
    }

    @Override
    final void contentChanged() {
        List<Button> found = new ArrayList<>();
        for (Node2D child : children()) {
            if (child instanceof Button button) found.add(button);
        }
        if (found.equals(buttons)) return;
        awake = false;
        buttons = List.copyOf(found);
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            button.menu = this;
            button.index = i;
            button.holder = null;
            button.bindText();
        }
        if (focused != null && focused.isUsable()) scrolling.reveal(focused);
    }

    @Override
    void attach() {
        group = enclosing(FocusGroup.class);
        if (group != null) group.add(this);
    }

    @Override
    void detach() {
        if (group != null) group.remove(this);
        group = null;
        sleep();
    }

    @Override
    final void control(Actions actions) {
        read(actions);
        if (focused != null && focused.isCapturing() && isInTree()) player().claimKeyboard();
    }

    private void read(Actions actions) {
        presses.watchDevices();
        if (trigger != null) readTrigger(actions, trigger);
        Button focus = focused();
        if (!isShown()) return;
        if (awake && focus != null && focus.isCapturing()) {
            focus.capture(actions);
            return;
        }
        if (!presses.readPointer(actions) || !awake) return;
        if (navigation == Navigation.STEPPING) stepping.read(actions);
        else if (navigation == Navigation.POINTING) pointing.read(actions);
        presses.readButtons(actions);
        if (awake && actions.pressed(UiActions.CANCEL) && !isCapturing()) cancelled.emit();
    }

    private void readTrigger(Actions actions, ButtonAction action) {
        if (isOpen() && !actions.held(action)) {
            Button chosen = presses.isLetGo(actions, action) ? focused() : null;
            close();
            if (chosen != null) chosen.activate();
        } else if (actions.pressed(action)) {
            open();
            setFocus(null);
            pointing.reset();
        }
    }

    @Override
    void update(double dt) {
        pointing.update(dt);
    }

    @Override
    void layOut() {
        Button focus = focused();
        int count = buttons.size();
        scrolling.clamp(count);
        fit(layout.width(count) + scrolling.barRoom(count) + 2 * padding, layout.height(count) + 2 * padding);
        double inset = layout.isRing() ? 0 : padding;
        for (int i = 0; i < count; i++) {
            Button button = buttons.get(i);
            button.setSize(layout.slotWidth, layout.slotHeight);
            button.scrolledOut = !scrolling.shows(i, count);
            Extents.place(button, inset + layout.slotX(i, count), inset + layout.slotY(i, count, scrolling.firstRow()));
        }
        boolean ready = isShown() && isCurrent();
        if (!ready && (awake || (focus != null && focus.isCapturing()))) sleep();
        awake = ready;
    }

    @Override
    final double originX() {
        return layout.isRing() ? width() / 2 : 0;
    }

    @Override
    final double originY() {
        return layout.isRing() ? height() / 2 : 0;
    }

    @Override
    void paint(Renderer renderer) {
        scrolling.drawBar(renderer, buttons.size());
    }

    @Override
    void hash(StateHash hash) {
        hash.add(isOpen());
        hash.add(focused == null ? -1 : focused.index);
        hash.add(scrolling.firstRow());
    }
}
